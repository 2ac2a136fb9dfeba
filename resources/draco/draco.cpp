//go:build cgo && !nodraco

#include "draco.h"

#include <draco/compression/decode.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>

namespace {

void append(std::string &out, uint32_t number) { out.append(reinterpret_cast<const char *>(&number), sizeof number); }

// glType returns OpenGL's number for a type, or 0 if glTF has no such type.
uint32_t glType(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8: return 5120;
    case draco::DT_UINT8: return 5121;
    case draco::DT_INT16: return 5122;
    case draco::DT_UINT16: return 5123;
    case draco::DT_INT32:
    case draco::DT_UINT32: return 5125;
    case draco::DT_FLOAT32: return 5126;
    default: return 0;
    }
}

void appendAttribute(std::string &out, const draco::PointAttribute &attribute, uint32_t vertices) {
    append(out, attribute.unique_id());
    append(out, glType(attribute.data_type()));
    append(out, attribute.num_components());
    size_t size = attribute.num_components() * draco::DataTypeLength(attribute.data_type());
    for (draco::PointIndex vertex(0); vertex < vertices; ++vertex) {
        draco::AttributeValueIndex value = attribute.mapped_index(vertex);
        if (value.value() >= attribute.size()) throw std::runtime_error("a vertex has no value");
        out.append(reinterpret_cast<const char *>(attribute.GetAddress(value)), size);
    }
}

std::string decode(const char *data, size_t length) {
    draco::DecoderBuffer buffer;
    buffer.Init(data, length);
    auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!result.ok()) throw std::runtime_error(result.status().error_msg_string());
    const draco::Mesh &mesh = *result.value();
    std::string out;
    append(out, mesh.num_points());
    append(out, mesh.num_faces());
    append(out, mesh.num_attributes());
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (draco::PointIndex corner : mesh.face(face)) append(out, corner.value());
    }
    for (int i = 0; i < mesh.num_attributes(); i++) appendAttribute(out, *mesh.attribute(i), mesh.num_points());
    return out;
}

} // namespace

char *diorama_draco_decode(const char *data, size_t length, size_t *size, int *failed) {
    std::string out;
    try {
        out = decode(data, length);
    } catch (const std::exception &e) {
        out = e.what();
        *failed = 1;
    }
    char *block = static_cast<char *>(std::malloc(out.size() + 1));
    if (block == nullptr) std::abort();
    std::memcpy(block, out.data(), out.size());
    *size = out.size();
    return block;
}
