#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// diorama_draco_decode returns a block for the caller to free, and sets size to its length.
//
// If it sets failed, the block is a message. Otherwise it is 32-bit numbers: those of vertices, triangles and
// attributes, and then three indices for each triangle. Each attribute follows as its id, its type by OpenGL's
// number, its number of components, and the values of all vertices without padding.
char *diorama_draco_decode(const char *data, size_t length, size_t *size, int *failed);

#ifdef __cplusplus
}
#endif
