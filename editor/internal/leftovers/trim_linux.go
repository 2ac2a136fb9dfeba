package leftovers

/*
#include <malloc.h>

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// trimC returns what the graphics driver and the other C libraries have freed.
func trimC() { C.trim() }
