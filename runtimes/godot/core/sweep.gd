## A sphere moved along a line: the rig's question, and the game's answer.

const Vec = preload("vec.gd")

var origin := Vec.new()
## Of length 1.
var direction := Vec.new()
var length := 0.0
var radius := 0.0

## Metres that the sphere goes before it touches. If it started inside, along `normal` to get out.
var distance := 0.0
## Out of the surface, of length 1.
var normal := Vec.new()
var started_inside := false
