// The C face of Bullet. Matrices are column-major, and points are triples.
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Space Space;
typedef struct Form Form;
typedef struct Body Body;

typedef struct {
	int64_t id;
	double pose[16];
	double mass, friction, bounce;
	int upright;
} BodyPlan;

typedef struct {
	double pose[16], velocity[3], spin[3];
	int asleep;
} BodyState;

// The id is 0 if nothing was met.
typedef struct {
	int64_t id;
	double point[3], normal[3];
} RayHit;

// Touch is one point at which two bodies met. The normal points from b to a.
typedef struct {
	int64_t a, b;
	double point[3], normal[3], impulse;
} Touch;

Space *space_new(const double *origin, double gravity);
void space_free(Space *);
void space_step(Space *, double seconds);
// The touches are those of the last step, and are good until the next.
const Touch *space_touches(const Space *, int *count);
RayHit space_cast(Space *, const double *from, const double *to, const Body *except);

Form *form_box(const double *half);
Form *form_capsule(double radius, double reach);
Form *form_hull(const double *points, int count, const double *inertia);
Form *form_triangles(const double *points, int count, const double *inertia);
Form *form_mesh(const double *points, int count, const int32_t *indices, int triangles);
void form_free(Form *);

Body *body_add(Space *, Form *, BodyPlan);
void body_remove(Space *, Body *);
BodyState body_state(const Space *, const Body *);
void body_push(Body *, const double *velocity, const double *spin);

#ifdef __cplusplus
}
#endif
