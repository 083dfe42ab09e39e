/** The live preview and its timeline. */
@NullMarked
package emberwire.ui.preview;

import org.jspecify.annotations.NullMarked;
