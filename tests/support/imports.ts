import { importFile } from "../../sim-worker/import/import-file";

export function importText(content, options = {}, fileName = "log.csv", companions = {}) {
  return importFile({ bytes: new Uint8Array(Buffer.from(content)), fileName, options, companions });
}

export const recordingOf = (report) => report.imported.scenario.target;

const unityObject = (id, name, place, father, component = "") => `--- !u!1 &${id}1
GameObject:
  m_Component:
  - component: {fileID: ${id}2}
  m_Name: ${name}
--- !u!4 &${id}2
Transform:
  m_GameObject: {fileID: ${id}1}
  ${place}
  m_Father: {fileID: ${father}}
${component && `--- !u!114 &${id}3\nMonoBehaviour:\n  m_GameObject: {fileID: ${id}1}\n${component}\n`}`;

const HERE = "m_LocalPosition: {x: 0, y: 0, z: 0}";
const QUARTER = "{x: 0, y: 0.7071067811865476, z: 0, w: 0.7071067811865476}";

/** Small scenes. In Godot's and Unity's, the paths' parent is turned a quarter about Y, doubled and 10 m up. */
export const SCENES = {
  godot4: `[gd_scene format=3]

[ext_resource type="Curve3D" path="res://far.tres" id="1_a"]

[sub_resource type="GDScript" id="GDScript_a"]
script/source = "
[node name=\\"Fake\\" parent=\\".\\"]
"

[sub_resource type="Curve3D" id="Curve3D_a"]
closed = true
_data = {
"points": PackedVector3Array(0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 3, 0, 0),
"tilts": PackedFloat32Array(0, 0.5)
}

[node name="Root" type="Node3D"]

[node name="Arm [left]" type="Node3D" parent="." groups=["a"]]
transform = Transform3D(0, 0, 2, 0, 2, 0, -2, 0, 0, 0, 10, 0)

[node name="Rail" type="Path3D" parent="Arm [left]"]
curve = SubResource("Curve3D_a")

[node name="Far" type="Path3D" parent="."]
curve = ExtResource("1_a")
`,
  godot3Resource: `[gd_resource type="Curve3D" format=2]

[resource]
_data = {
"points": PoolVector3Array( 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 0 ),
"tilts": PoolRealArray( 0, 0 )
}
`,
  unity:
    "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" +
    unityObject(
      "900719925474099300",
      "Parent",
      `m_LocalPosition: {x: 0, y: 10, z: 0}\n  m_LocalRotation: ${QUARTER}\n  m_LocalScale: {x: 2, y: 2, z: 2}`,
      0,
    ) +
    unityObject(
      "900719925474099301",
      "Spline",
      HERE,
      "9007199254740993002",
      `  m_Splines:
  - m_Knots:
    - Position: {x: 0, y: 0, z: 0}
      TangentIn: {x: 0, y: 0, z: -1}
      TangentOut: {x: 0, y: 0, z: 1}
      Rotation:
        value: ${QUARTER}
    - Position: {x: 3, y: 0, z: 0}
      TangentIn: {x: 0, y: 0, z: 0}
      TangentOut: {x: 0, y: 0, z: 0}
    m_Closed: 0
  - m_Knots: []`,
    ) +
    unityObject(
      "7",
      "Dolly",
      HERE,
      0,
      "  m_Looped: 0\n  m_Waypoints:\n" +
        ["0, y: 0", "1, y: 1", "2, y: 0"]
          .map((xy) => `  - position: {x: ${xy}, z: 0}\n    roll: 5`)
          .join("\n"),
    ),
  obj: "o square\nv 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nl 3 4\nl 2 1\nl 4 1\nl 2/1 3/1\no bend\nv 0 5 0\nv 3 5 0\nv 3 9 0\nl -3 -2 -1\n",
};
