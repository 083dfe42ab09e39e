/** The start page: new graphs, recent files and the bundled examples. */
@NullMarked
package emberwire.ui.gallery;

import org.jspecify.annotations.NullMarked;
