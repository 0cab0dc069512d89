## What a frame needs from a tick.

const Vec = preload("../vec.gd")
const Rot = preload("../rot.gd")

var followed: Vec = Vec.new()
var velocity: Vec = Vec.new()
var target: Vec = Vec.new()
## Radians.
var heading := 0.0
var fov := 1.0
## Seconds that the rig has run.
var time := 0.0
## The share of the boom's length that collision leaves.
var share := 1.0
var aim: Rot = Rot.new()
