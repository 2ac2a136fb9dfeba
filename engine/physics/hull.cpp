//go:build !nobullet

#include "hull.h"

#include <BulletCollision/CollisionDispatch/btConvexConvexAlgorithm.h>
#include <BulletCollision/CollisionShapes/btConvexPolyhedron.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btPolyhedralContactClipping.h>
#include <LinearMath/btConvexHullComputer.h>

using Wrapper = btCollisionObjectWrapper;
using AlgorithmInfo = btCollisionAlgorithmConstructionInfo;

Hull::Hull(const std::vector<btVector3> &points, btScalar skin) {
	setMargin(skin);
	for (const btVector3 &p : points) addPoint(p, false);
	btConvexHullComputer wrapped;
	wrapped.compute(points[0], sizeof(btVector3), int(points.size()), 0, 0);
	std::vector<std::vector<int>> around(wrapped.vertices.size());
	for (int i = 0; i < wrapped.edges.size(); i++) {
		const btConvexHullComputer::Edge &edge = wrapped.edges[i];
		around[edge.getSourceVertex()].push_back(edge.getTargetVertex());
	}
	for (int i = 0; i < wrapped.vertices.size(); i++) {
		// The computer's own vertices are rounded.
		corners.push_back(points[wrapped.original_vertex_index[i]]);
		firstNeighbour.push_back(int(neighbours.size()));
		neighbours.insert(neighbours.end(), around[i].begin(), around[i].end());
	}
	firstNeighbour.push_back(int(neighbours.size()));
	for (int x : {-1, 0, 1}) {
		for (int y : {-1, 0, 1}) {
			for (int z : {-1, 0, 1}) starts[1 + x][1 + y][1 + z] = climb(0, btVector3(x, y, z));
		}
	}
	recalcLocalAabb();
	initializePolyhedralFeatures();
	m_shapeType = type;
}

// On a convex shape, a corner with no higher neighbour is the highest of all.
int Hull::climb(int corner, const btVector3 &direction) const {
	btScalar height = corners[corner].dot(direction);
	for (int from = -1; from != corner;) {
		from = corner;
		for (int i = firstNeighbour[from]; i < firstNeighbour[from + 1]; i++) {
			const btScalar next = corners[neighbours[i]].dot(direction);
			// A branch here would be guessed wrong too often.
			corner += (next > height) * (neighbours[i] - corner);
			height = btMax(height, next);
		}
	}
	return corner;
}

int Hull::farthest(const btVector3 &direction) const {
	const btVector3 size = direction.absolute();
	// A component counts as 0 if the direction is under 22 degrees from its plane, which is half way to the next start.
	const btScalar slight = 0.4 * btMax(size[0], btMax(size[1], size[2]));
	const auto side = [&](int axis) { return 1 + (direction[axis] > slight) - (direction[axis] < -slight); };
	return climb(starts[side(0)][side(1)][side(2)], direction);
}

namespace {

// Gap is the shortest way from a triangle to a hull.
struct Gap {
	enum { wide, narrow, none } kind;
	// These are set for a narrow one. The normal points to the hull.
	btVector3 onTriangle, normal;
	btScalar width;
};

// Hint is how a search for a gap ended. Bodies move little in a step, so the next search had best start there.
struct Hint {
	int triangle = -1, corner = 0;
	// way is in the mesh's space, and points to the hull.
	btVector3 way{0, 0, 0};
};

// Memory is what a hull and a mesh keep from step to step. It makes the next step quicker.
struct Memory {
	// outermost has the hull's corners at either end of each of the mesh's axes.
	int outermost[3][2] = {};
	// Each triangle has one place in hints, which it shares with others. The size is odd, to spread a grid's rows.
	std::vector<Hint> hints = std::vector<Hint>(61);
};

// Gauge measures the gaps between a hull and triangles in its space. The triangles of one step lie side by side,
// so what it learns from one usually answers for the next.
class Gauge {
public:
	// A gap is wide if it is wider than reach. inward turns the mesh's space into the hull's.
	Gauge(const Hull &hull, btScalar reach, const btMatrix3x3 &inward, std::vector<Hint> &hints)
		: hull(hull), reach(reach), inward(inward), hints(hints) {}

	Gap measure(const btVector3 *triangle, int index) {
		for (int i = 0; i < btMin<int>(planeCount, mostPlanes); i++) {
			if (planes[i].hasBehind(triangle)) return {Gap::wide};
		}
		Hint &hint = hints[index % hints.size()];
		btVector3 way = inward * hint.way;
		if (hint.triangle != index) {
			// The hull's origin is its centre of mass, so the triangle's normal on that side is a good first guess.
			way = (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]);
			if (way.dot(triangle[0]) > 0) way = -way;
			hint.corner = hull.farthest(-way);
		}
		const Gap gap = search(triangle, way, hint.corner);
		hint.triangle = gap.kind == Gap::none ? -1 : index;
		hint.way = way * inward;
		return gap;
	}

private:
	// Whatever is behind a Plane is out of the hull's reach.
	struct Plane {
		btVector3 normal;
		btScalar offset;

		bool hasBehind(const btVector3 *t) const {
			return btMax(normal.dot(t[0]), btMax(normal.dot(t[1]), normal.dot(t[2]))) < offset;
		}
	};

	// search is the algorithm of Gilbert, Johnson and Keerthi. It starts from way and corner, and improves them.
	Gap search(const btVector3 *triangle, btVector3 &way, int &corner) {
		const int mostRounds = 32;
		// Under this width, rounding decides which way the normal points.
		const btScalar least = 1e-5;
		btVoronoiSimplexSolver simplex;
		simplex.reset();
		simplex.setEqualVertexThreshold(least * least);
		for (int round = 0; round < mostRounds; round++) {
			corner = hull.climb(corner, -way);
			const btVector3 &onHull = hull.corner(corner);
			const btVector3 &onTriangle = triangle[way.dot3(triangle[0], triangle[1], triangle[2]).maxAxis()];
			const btVector3 step = onHull - onTriangle;
			const btScalar along = way.dot(step), length = way.length();
			if (along > reach * length) {
				planes[planeCount++ % mostPlanes] = {way, way.dot(onHull) - reach * length};
				return {Gap::wide};
			}
			if (round > 0 && (along >= (1 - 1e-6) * length * length || simplex.inSimplex(step))) {
				Gap gap = {Gap::narrow, {}, way / length, length};
				btVector3 unused;
				simplex.compute_points(unused, gap.onTriangle);
				return gap;
			}
			simplex.addVertex(step, onHull, onTriangle);
			if (!simplex.closest(way) || way.length2() < least * least || simplex.fullSimplex()) break;
		}
		return {Gap::none};
	}

	enum { mostPlanes = 8 };

	const Hull &hull;
	const btScalar reach;
	const btMatrix3x3 &inward;
	std::vector<Hint> &hints;
	Plane planes[mostPlanes];
	int planeCount = 0;
};

// Meeting makes the contacts of a hull and a mesh for one step. Its result has the hull first.
class Meeting : btTriangleCallback, btDiscreteCollisionDetectorInterface::Result {
public:
	Meeting(const Wrapper *body, const Wrapper *mesh, const AlgorithmInfo &info, const btDispatcherInfo &dispatch,
		Memory &memory)
		: body(body), mesh(mesh), info(info), dispatch(dispatch), memory(memory),
		  hull(*static_cast<const Hull *>(body->getCollisionShape())),
		  inward(body->getWorldTransform().inverseTimes(mesh->getWorldTransform())),
		  reach(info.m_manifold->getContactBreakingThreshold() + hull.getMargin()),
		  gauge(hull, reach, inward.getBasis(), memory.hints), result(body, mesh) {
		result.setPersistentManifold(info.m_manifold);
	}

	void run() {
		// Bullet's bounds for a hull are those of a box around it, and would take in twice the triangles.
		const btTransform outward = inward.inverse();
		btVector3 low, high;
		for (int axis = 0; axis < 3; axis++) {
			const btVector3 &along = outward.getBasis()[axis];
			int *ends = memory.outermost[axis];
			ends[0] = hull.climb(ends[0], -along);
			ends[1] = hull.climb(ends[1], along);
			low[axis] = along.dot(hull.corner(ends[0])) + outward.getOrigin()[axis] - reach;
			high[axis] = along.dot(hull.corner(ends[1])) + outward.getOrigin()[axis] + reach;
		}
		static_cast<const btConcaveShape *>(mesh->getCollisionShape())->processAllTriangles(this, low, high);
		result.setBody1Wrap(mesh);
		result.refreshContactPoints();
	}

private:
	// Three points hold a shape still. With fewer, one that lands flat would tumble.
	enum { steady = 3 };

	void processTriangle(btVector3 *triangle, int part, int index) override {
		const btVector3 corners[3] = {inward * triangle[0], inward * triangle[1], inward * triangle[2]};
		const Gap gap = gauge.measure(corners, index);
		if (gap.kind == Gap::wide) return;
		btTriangleShape shape(triangle[0], triangle[1], triangle[2]);
		shape.setMargin(0);
		const Wrapper wrapped(mesh, &shape, mesh->getCollisionObject(), mesh->getWorldTransform(), part, index);
		result.setBody1Wrap(&wrapped);
		result.setShapeIdentifiersB(part, index);
		if (gap.kind == Gap::narrow) {
			addContacts(gap, corners);
			return;
		}
		// How deep shapes overlap is a harder question, and a rare one, which is left to Bullet.
		const int nudges = 4;
		btGjkEpaPenetrationDepthSolver depth;
		btConvexConvexAlgorithm general(info.m_manifold, info, body, &wrapped, &depth, nudges, steady);
		general.processCollision(body, &wrapped, dispatch, &result);
	}

	void addContacts(const Gap &gap, const btVector3 *corners) {
		const btTransform &pose = body->getWorldTransform();
		const btVector3 normal = pose.getBasis() * gap.normal;
		if (info.m_manifold->getNumContacts() < steady) {
			polygon.resize(0);
			for (int i = 0; i < 3; i++) polygon.push_back(pose * corners[i]);
			const btConvexPolyhedron &faces = *hull.getConvexPolyhedron();
			btPolyhedralContactClipping::clipFaceAgainstHull(normal, faces, pose, polygon, spare, gap.width, reach, *this);
		}
		// This point is exact, so it goes last and takes the place of any near it.
		addContactPoint(normal, pose * gap.onTriangle, gap.width);
	}

	// A contact with the bare hull is passed on as one with its skin.
	void addContactPoint(const btVector3 &normal, const btVector3 &point, btScalar gap) override {
		result.addContactPoint(normal, point, gap - hull.getMargin());
	}
	void setShapeIdentifiersA(int, int) override {}
	void setShapeIdentifiersB(int, int) override {}

	const Wrapper *body, *mesh;
	const AlgorithmInfo &info;
	const btDispatcherInfo &dispatch;
	Memory &memory;
	const Hull &hull;
	// inward leads from the mesh's space to the hull's.
	const btTransform inward;
	const btScalar reach;
	Gauge gauge;
	btManifoldResult result;
	btVertexArray polygon, spare;
};

// HullMeshAlgorithm owns the contacts of a hull and a mesh, for as long as their bounds overlap.
class HullMeshAlgorithm : public btCollisionAlgorithm {
public:
	HullMeshAlgorithm(const AlgorithmInfo &made, const Wrapper *a, const Wrapper *b)
		: btCollisionAlgorithm(made), info(made), swapped(a->getCollisionShape()->getShapeType() != Hull::type) {
		if (swapped) btSwap(a, b);
		info.m_manifold = m_dispatcher->getNewManifold(a->getCollisionObject(), b->getCollisionObject());
	}
	~HullMeshAlgorithm() override { m_dispatcher->releaseManifold(info.m_manifold); }

	void processCollision(const Wrapper *a, const Wrapper *b, const btDispatcherInfo &dispatch, btManifoldResult *) override {
		if (swapped) btSwap(a, b);
		Meeting(a, b, info, dispatch, memory).run();
	}
	// Fast bodies are swept by the world, which does not ask this.
	btScalar calculateTimeOfImpact(btCollisionObject *, btCollisionObject *, const btDispatcherInfo &, btManifoldResult *) override {
		return 1;
	}
	void getAllContactManifolds(btManifoldArray &all) override { all.push_back(info.m_manifold); }

private:
	AlgorithmInfo info;
	const bool swapped;
	Memory memory;
};

static_assert(sizeof(HullMeshAlgorithm) <= sizeof(btConvexConvexAlgorithm), "it must fit a place in Bullet's pool");

}  // namespace

btCollisionAlgorithm *HullOnMesh::CreateCollisionAlgorithm(AlgorithmInfo &info, const Wrapper *a, const Wrapper *b) {
	void *room = info.m_dispatcher1->allocateCollisionAlgorithm(sizeof(HullMeshAlgorithm));
	return new (room) HullMeshAlgorithm(info, a, b);
}
