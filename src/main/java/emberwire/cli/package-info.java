/** The commands. None starts JavaFX unless it opens the editor. */
@NullMarked
package emberwire.cli;

import org.jspecify.annotations.NullMarked;
