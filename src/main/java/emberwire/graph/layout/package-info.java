/** Automatic layout: columns from left to right, with few crossings. */
@NullMarked
package emberwire.graph.layout;

import org.jspecify.annotations.NullMarked;
