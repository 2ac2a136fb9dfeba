//go:build !nobullet

#include "bullet.h"
#include "hull.h"

#include <btBulletDynamicsCommon.h>

#include <BulletCollision/CollisionDispatch/btConvexConvexAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>
#include <vector>

namespace {

// Stacks need shorter steps than logic does.
const double longestStep = 1.0 / 120;

// Bullet's own skin of 4 cm would make hulls float.
const btScalar skin = 0.001;

// Finding the neighbours of more triangles than this would stall a frame.
const int maxSmoothedTriangles = 20000;

btVector3 vector(const double *v) { return btVector3(v[0], v[1], v[2]); }

btMatrix3x3 basis(const double *m, int stride) {
	return btMatrix3x3(vector(m), vector(m + stride), vector(m + 2 * stride)).transpose();
}

void store(const btVector3 &v, double *out) {
	for (int i = 0; i < 3; i++) out[i] = v[i];
}

}  // namespace

struct Space {
	btGjkEpaPenetrationDepthSolver depth;
	btConvexConvexAlgorithm::CreateFunc rocking{&depth};
	HullOnMesh hullOnMesh;
	btDefaultCollisionConfiguration configuration;
	btCollisionDispatcher dispatcher{&configuration};
	btDbvtBroadphase broadphase;
	btSequentialImpulseConstraintSolver solver;
	btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
	double origin[3];
	std::vector<Touch> touches;

	btVector3 inward(const double *p) const { return btVector3(p[0] - origin[0], p[1] - origin[1], p[2] - origin[2]); }
	void outward(const btVector3 &p, double *out) const {
		for (int i = 0; i < 3; i++) out[i] = p[i] + origin[i];
	}
};

// Form is a shape with all that it points to.
struct Form {
	std::vector<btScalar> points;
	std::vector<int> indices;
	std::unique_ptr<btStridingMeshInterface> mesh;
	btTriangleInfoMap edges;
	std::vector<std::unique_ptr<btCollisionShape>> parts;
	std::unique_ptr<btCollisionShape> shape;
	// Bullet wants a body's axes to be those of its inertia, so the shape is stored turned by the inverse of axes.
	btMatrix3x3 axes = btMatrix3x3::getIdentity();
	btVector3 inertia{0, 0, 0};

	void setInertia(const double *tensor) {
		btMatrix3x3 m = basis(tensor, 3);
		m.diagonalize(axes, 1e-6, 30);
		inertia = btVector3(m[0][0], m[1][1], m[2][2]);
	}
};

struct Body : btRigidBody {
	Body(const btRigidBodyConstructionInfo &info, int64_t id, const Form *form) : btRigidBody(info), id(id), form(form) {}
	int64_t id;
	const Form *form;
};

Space *space_new(const double *origin, double gravity) {
	static std::once_flag once;
	std::call_once(once, [] {
		// Bullet multiplies both, so that a rubber ball would not bounce on a plain floor.
		gCalculateCombinedRestitutionCallback = [](const btCollisionObject *a, const btCollisionObject *b) {
			return btMax(a->getRestitution(), b->getRestitution());
		};
		gCalculateCombinedFrictionCallback = [](const btCollisionObject *a, const btCollisionObject *b) {
			return btSqrt(a->getFriction() * b->getFriction());
		};
		// What slides over a mesh must not trip on the edges between its triangles.
		gContactAddedCallback = [](btManifoldPoint &point, const btCollisionObjectWrapper *other, int, int, const btCollisionObjectWrapper *mesh, int part, int triangle) {
			if (mesh->getCollisionObject()->getCollisionShape()->getShapeType() == TRIANGLE_MESH_SHAPE_PROXYTYPE) {
				btAdjustInternalEdgeContacts(point, mesh, other, part, triangle, BT_TRIANGLE_CONCAVE_DOUBLE_SIDED | BT_TRIANGLE_CONVEX_DOUBLE_SIDED);
			}
			return true;
		};
	});
	Space *s = new Space;
	std::copy(origin, origin + 3, s->origin);
	s->world.setGravity(btVector3(0, -gravity, 0));
	s->world.setForceUpdateAllAabbs(false);
	s->world.setApplySpeculativeContactRestitution(true);
	s->world.getDispatchInfo().m_deterministicOverlappingPairs = true;
	s->world.getDispatchInfo().m_allowedCcdPenetration = skin;
	// A box that lands flat on a triangle must meet it at several points at once, or it tumbles.
	s->rocking.m_numPerturbationIterations = 4;
	s->dispatcher.registerCollisionCreateFunc(BOX_SHAPE_PROXYTYPE, TRIANGLE_SHAPE_PROXYTYPE, &s->rocking);
	s->dispatcher.registerCollisionCreateFunc(Hull::type, TRIANGLE_MESH_SHAPE_PROXYTYPE, &s->hullOnMesh);
	s->dispatcher.registerCollisionCreateFunc(TRIANGLE_MESH_SHAPE_PROXYTYPE, Hull::type, &s->hullOnMesh);
	btContactSolverInfo &solver = s->world.getSolverInfo();
	// With these a stack of ten stops swaying, and sleeps.
	solver.m_numIterations = 30;
	solver.m_warmstartingFactor = 0.75;
	solver.m_restitutionVelocityThreshold = 0.5;
	// Pushing overlapping bodies apart must not give them speed.
	solver.m_splitImpulsePenetrationThreshold = -0.005;
	return s;
}

void space_free(Space *s) { delete s; }

// Bullet keeps the points of bodies that are merely near. Those farther apart than this do not touch.
static const btScalar touchingGap = 0.005;

static void addTouches(Space *s) {
	for (int i = 0; i < s->dispatcher.getNumManifolds(); i++) {
		const btPersistentManifold *pair = s->dispatcher.getManifoldByIndexInternal(i);
		const Body *a = static_cast<const Body *>(pair->getBody0()), *b = static_cast<const Body *>(pair->getBody1());
		// Sleeping bodies keep the impulses of their last step.
		bool awake = a->isActive() || b->isActive();
		for (int n = 0; n < pair->getNumContacts(); n++) {
			const btManifoldPoint &point = pair->getContactPoint(n);
			Touch touch = {a->id, b->id, {}, {}, awake ? point.getAppliedImpulse() : 0};
			if (touch.impulse > 0 || point.getDistance() <= touchingGap) {
				s->outward(point.getPositionWorldOnB(), touch.point);
				store(point.m_normalWorldOnB, touch.normal);
				s->touches.push_back(touch);
			}
		}
	}
}

const Touch *space_touches(const Space *s, int *count) {
	*count = int(s->touches.size());
	return s->touches.data();
}

void space_step(Space *s, double seconds) {
	s->touches.clear();
	int steps = std::max(1, int(std::ceil(seconds / longestStep - 1e-6)));
	for (int i = 0; i < steps; i++) {
		s->world.stepSimulation(seconds / steps, 0);
		addTouches(s);
	}
}

RayHit space_cast(Space *s, const double *from, const double *to, const Body *except) {
	struct Nearest : btCollisionWorld::ClosestRayResultCallback {
		using ClosestRayResultCallback::ClosestRayResultCallback;
		const btCollisionObject *except;
		bool needsCollision(btBroadphaseProxy *proxy) const override { return proxy->m_clientObject != except; }
	} nearest(s->inward(from), s->inward(to));
	nearest.except = except;
	s->world.rayTest(nearest.m_rayFromWorld, nearest.m_rayToWorld, nearest);
	RayHit hit{};
	if (nearest.hasHit()) {
		hit.id = static_cast<const Body *>(nearest.m_collisionObject)->id;
		s->outward(nearest.m_hitPointWorld, hit.point);
		store(nearest.m_hitNormalWorld, hit.normal);
	}
	return hit;
}

static Form *primitive(btCollisionShape *shape) {
	Form *f = new Form;
	f->shape.reset(shape);
	shape->calculateLocalInertia(1, f->inertia);
	return f;
}

Form *form_box(const double *half) {
	auto *box = new btBoxShape(vector(half));
	// With its faces known, a shape that lands flat meets another at all its corners.
	box->initializePolyhedralFeatures();
	return primitive(box);
}

Form *form_capsule(double radius, double reach) {
	if (reach <= radius) return primitive(new btSphereShape(radius));
	return primitive(new btCapsuleShape(radius, 2 * (reach - radius)));
}

Form *form_hull(const double *points, int count, const double *inertia) {
	Form *f = new Form;
	f->setInertia(inertia);
	std::vector<btVector3> turned;
	for (int i = 0; i < count; i++) turned.push_back(vector(points + 3 * i) * f->axes);
	if (turned.empty()) turned.emplace_back(0, 0, 0);
	f->shape.reset(new Hull(turned, skin));
	return f;
}

Form *form_triangles(const double *points, int count, const double *inertia) {
	Form *f = new Form;
	f->setInertia(inertia);
	auto *whole = new btCompoundShape(true, count / 3);
	f->shape.reset(whole);
	for (const double *p = points; p < points + 3 * count; p += 9) {
		f->parts.emplace_back(new btBU_Simplex1to4(vector(p) * f->axes, vector(p + 3) * f->axes, vector(p + 6) * f->axes));
		f->parts.back()->setMargin(4 * skin);
		whole->addChildShape(btTransform::getIdentity(), f->parts.back().get());
	}
	return f;
}

Form *form_mesh(const double *points, int count, const int32_t *indices, int triangles) {
	Form *f = new Form;
	f->points.assign(points, points + 3 * size_t(count));
	f->indices.assign(indices, indices + 3 * size_t(triangles));
	f->mesh.reset(new btTriangleIndexVertexArray(triangles, f->indices.data(), 3 * sizeof(int), count, f->points.data(), 3 * sizeof(btScalar)));
	const bool compressible = triangles < 1 << (31 - MAX_NUM_PARTS_IN_BITS);
	auto *mesh = new btBvhTriangleMeshShape(f->mesh.get(), compressible);
	f->shape.reset(mesh);
	if (triangles <= maxSmoothedTriangles) btGenerateInternalEdgeInfo(mesh, &f->edges);
	return f;
}

void form_free(Form *f) { delete f; }

Body *body_add(Space *s, Form *f, BodyPlan plan) {
	btRigidBody::btRigidBodyConstructionInfo info(plan.mass, nullptr, f->shape.get(), f->inertia * plan.mass);
	info.m_startWorldTransform = btTransform(basis(plan.pose, 4) * f->axes, s->inward(plan.pose + 12));
	info.m_friction = plan.friction;
	info.m_restitution = plan.bounce;
	// Without it a ball would roll for ever.
	info.m_angularDamping = 0.4;
	info.m_linearSleepingThreshold = 0.15;
	info.m_angularSleepingThreshold = 0.3;
	Body *b = new Body(info, plan.id, f);
	if (f->mesh) b->setCollisionFlags(b->getCollisionFlags() | btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
	if (plan.upright) b->setAngularFactor(0);
	if (plan.mass > 0) {
		// A body that would move by much of its thickness in one step is swept, so that it passes through no wall.
		btVector3 low, high;
		f->shape->getAabb(btTransform::getIdentity(), low, high);
		const btScalar inner = (high - low)[(high - low).minAxis()] / 2;
		b->setCcdMotionThreshold(inner / 2);
		b->setCcdSweptSphereRadius(inner / 2);
	}
	s->world.addRigidBody(b);
	return b;
}

void body_remove(Space *s, Body *b) {
	struct Waker : btBroadphaseAabbCallback {
		bool process(const btBroadphaseProxy *proxy) override {
			static_cast<btCollisionObject *>(proxy->m_clientObject)->activate();
			return true;
		}
	} waker;
	s->broadphase.aabbTest(b->getBroadphaseHandle()->m_aabbMin, b->getBroadphaseHandle()->m_aabbMax, waker);
	s->world.removeRigidBody(b);
	delete b;
}

BodyState body_state(const Space *s, const Body *b) {
	BodyState state{};
	const btMatrix3x3 turn = b->getWorldTransform().getBasis() * b->form->axes.transpose();
	for (int i = 0; i < 3; i++) store(turn.getColumn(i), state.pose + 4 * i);
	s->outward(b->getWorldTransform().getOrigin(), state.pose + 12);
	state.pose[15] = 1;
	store(b->getLinearVelocity(), state.velocity);
	store(b->getAngularVelocity(), state.spin);
	state.asleep = !b->isActive();
	return state;
}

void body_push(Body *b, const double *velocity, const double *spin) {
	b->setLinearVelocity(vector(velocity));
	b->setAngularVelocity(vector(spin));
	b->activate();
}
