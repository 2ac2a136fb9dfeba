package window

/*
#include <stdarg.h>
#include <stdio.h>

// cimgui-go's prebuilt libraries call this symbol, which glibc has had only since 2.38.
#if defined(__GLIBC__) && !__GLIBC_PREREQ(2, 38)
int __isoc23_sscanf(const char *text, const char *format, ...) {
	va_list args;
	va_start(args, format);
	int count = vsscanf(text, format, args);
	va_end(args);
	return count;
}
#endif
*/
import "C"
