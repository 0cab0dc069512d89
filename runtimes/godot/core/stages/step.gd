## What every stage knows of the step that is running.

const Vec = preload("../vec.gd")

var dt := 0.0
## The target when the step ends.
var target: Vec = Vec.new()
var velocity: Vec = Vec.new()
## Radians about +Y of the axes in which settings that have one value for each axis apply.
var axes := 0.0
