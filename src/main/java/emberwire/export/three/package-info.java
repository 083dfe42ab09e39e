/** The export for three.js. */
@NullMarked
package emberwire.export.three;

import org.jspecify.annotations.NullMarked;
