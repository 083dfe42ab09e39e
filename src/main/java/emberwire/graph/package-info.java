/** The immutable document and its edits. */
@NullMarked
package emberwire.graph;

import org.jspecify.annotations.NullMarked;
