/** The window around the panes: menus, tabs, files and the status bar. */
@NullMarked
package emberwire.ui.window;

import org.jspecify.annotations.NullMarked;
