/** The exports for Unity's universal and built-in pipelines: ShaderLab, materials and a script. */
@NullMarked
package emberwire.export.unity;

import org.jspecify.annotations.NullMarked;
