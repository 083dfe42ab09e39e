/** The export for jMonkeyEngine. */
@NullMarked
package emberwire.export.jme;

import org.jspecify.annotations.NullMarked;
