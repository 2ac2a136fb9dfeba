"""Makes what TestSpheresMatchCycles compares: blender -b -P spheres.py -- FOLDER

It writes sky.hdr, spheres.glb with two rows from rough to smooth, and cycles.png: Cycles' picture of that file
under that sky. Each sphere sees only the sky, as in a renderer that traces no rays.
"""
import math
import os
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF add-on still uses this name.
folder = os.path.abspath(sys.argv[sys.argv.index("--") + 1])
COLUMNS, WIDTH, HEIGHT, SPAN = 6, 384, 128, 4.4

bpy.ops.wm.read_factory_settings(use_empty=True)
for row, (metallic, colour) in enumerate([(0, (0.6, 0.15, 0.1, 1)), (1, (0.95, 0.8, 0.55, 1))]):
    for column in range(COLUMNS):
        place = (2.2 * (column - (COLUMNS - 1) / 2), 0, 1.1 - 2.2 * row)
        bpy.ops.mesh.primitive_uv_sphere_add(segments=48, ring_count=24, location=place)
        bpy.ops.object.shade_smooth()
        material = bpy.data.materials.new("Sphere")
        material.use_nodes = True
        inputs = material.node_tree.nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = colour
        inputs["Metallic"].default_value = metallic
        inputs["Roughness"].default_value = 1 - column / (COLUMNS - 1)
        bpy.context.object.data.materials.append(material)
bpy.ops.export_scene.gltf(filepath=folder + "/spheres.glb")

bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=folder + "/spheres.glb")
scene = bpy.context.scene
for sphere in scene.objects:
    sphere.visible_diffuse = sphere.visible_glossy = sphere.visible_shadow = False
    sphere.active_material.node_tree.nodes["Principled BSDF"].distribution = "MULTI_GGX"

sky = bpy.data.images.load(bpy.utils.system_resource("DATAFILES", path="studiolights/world") + "/courtyard.exr")
scene.render.image_settings.file_format = "HDR"
sky.save_render(folder + "/sky.hdr")
scene.world = bpy.data.worlds.new("Sky")
scene.world.use_nodes = True
nodes, links = scene.world.node_tree.nodes, scene.world.node_tree.links
directions, turn, panorama = (nodes.new("ShaderNode" + kind) for kind in ("TexCoord", "Mapping", "TexEnvironment"))
panorama.image = bpy.data.images.load(folder + "/sky.hdr")
# A panorama's centre is Blender's +X, and here it must be straight ahead.
turn.inputs["Rotation"].default_value = (0, 0, -math.pi / 2)
links.new(directions.outputs["Generated"], turn.inputs["Vector"])
links.new(turn.outputs["Vector"], panorama.inputs["Vector"])
links.new(panorama.outputs["Color"], nodes["Background"].inputs["Color"])

bpy.ops.object.camera_add(location=(0, -10, 0), rotation=(math.pi / 2, 0, 0))
scene.camera = bpy.context.object
scene.camera.data.type = "ORTHO"
scene.camera.data.ortho_scale = SPAN * WIDTH / HEIGHT

scene.render.engine = "CYCLES"
scene.cycles.samples = 128
scene.cycles.use_denoising = False
scene.cycles.filter_width = 1
scene.render.film_transparent = True
scene.render.dither_intensity = 0
scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
scene.view_settings.view_transform = "Standard"
scene.view_settings.exposure = -1
scene.render.image_settings.file_format = "PNG"
scene.render.image_settings.color_mode = "RGBA"
scene.render.filepath = folder + "/cycles.png"
bpy.ops.render.render(write_still=True)
