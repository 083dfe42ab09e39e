/** The export for libGDX. */
@NullMarked
package emberwire.export.libgdx;

import org.jspecify.annotations.NullMarked;
