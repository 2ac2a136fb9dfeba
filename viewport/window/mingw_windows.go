package window

/*
// cimgui-go's prebuilt library imports isblank from a C runtime that Debian's MinGW does not link.
// Where the runtime has it, its import is simply never pulled in.
static int isSpaceOrTab(int c) { return c == ' ' || c == '\t'; }
int (*__imp_isblank)(int) = isSpaceOrTab;
*/
import "C"
