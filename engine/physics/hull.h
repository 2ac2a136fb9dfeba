// Hulls, and how they meet meshes. Bullet's own code looks at every corner of a hull, dozens of times a triangle.
#pragma once

#include <btBulletCollisionCommon.h>

#include <vector>

// Hull finds its farthest corner in a direction by walking along its edges.
class Hull : public btConvexHullShape {
public:
	// As any other type, Bullet would not call the methods below.
	static const int type = CUSTOM_POLYHEDRAL_SHAPE_TYPE;

	Hull(const std::vector<btVector3> &points, btScalar skin);

	const btVector3 &corner(int i) const { return corners[i]; }
	int farthest(const btVector3 &direction) const;
	// climb is farthest, for a caller who knows a corner that is near the answer.
	int climb(int corner, const btVector3 &direction) const;
	btVector3 localGetSupportingVertexWithoutMargin(const btVector3 &direction) const override {
		return corners[farthest(direction)];
	}

private:
	std::vector<btVector3> corners;
	// The neighbours of corner i are those from firstNeighbour[i] up to firstNeighbour[i + 1].
	std::vector<int> neighbours, firstNeighbour;
	// starts has the farthest corner in each direction whose components are -1, 0 or 1.
	int starts[3][3][3] = {};
};

// HullOnMesh makes the algorithm for a Hull and a triangle mesh, in either order.
struct HullOnMesh : btCollisionAlgorithmCreateFunc {
	btCollisionAlgorithm *CreateCollisionAlgorithm(
		btCollisionAlgorithmConstructionInfo &, const btCollisionObjectWrapper *, const btCollisionObjectWrapper *) override;
};
