/** The list of a graph's parameters, with their sliders and settings. */
@NullMarked
package emberwire.ui.parameters;

import org.jspecify.annotations.NullMarked;
