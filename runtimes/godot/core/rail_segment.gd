## One piece of a rail: P(u) = start + a u + b u^2 + c u^3, for u from 0 to 1.

const Vec = preload("vec.gd")

## A derivative below this share of its segment's size has no usable direction.
const VANISHING = 1e-9

var _start := Vec.new()
var _a := Vec.new()
var _b := Vec.new()
var _c := Vec.new()
## P'(1) as it was given, so that a zero handle gives exactly zero.
var _arriving := Vec.new()
var _least_speed := 0.0


## Between two of the exported rail's points.
func _init(rail: Dictionary, from: int, to: int) -> void:
	var chord := Vec.new()
	_start.read(rail["positions"], 3 * from)
	chord.read(rail["positions"], 3 * to)
	chord.subtract(_start)
	_a.read(rail["outHandles"], 3 * from)
	_a.set_scaled(_a, 3.0)
	_arriving.read(rail["inHandles"], 3 * to)
	_arriving.set_scaled(_arriving, -3.0)

	var early := Vec.new()
	var late := Vec.new()
	early.set_difference(_a, chord)
	late.set_difference(_arriving, chord)
	_b.set_scaled(early, -2.0)
	_b.subtract(late)
	_c.set_sum(early, late)

	var inner := Vec.new()
	write_derivative(inner, 0.4)
	_least_speed = VANISHING * (_a.length() + 4.0 * inner.length() + _arriving.length()) / 6.0


func write_point(out: Vec, u: float) -> void:
	out.x = ((_c.x * u + _b.x) * u + _a.x) * u + _start.x
	out.y = ((_c.y * u + _b.y) * u + _a.y) * u + _start.y
	out.z = ((_c.z * u + _b.z) * u + _a.z) * u + _start.z


func write_derivative(out: Vec, u: float) -> void:
	if u == 1.0:
		out.copy(_arriving)
		return
	out.x = (3.0 * u * _c.x + 2.0 * _b.x) * u + _a.x
	out.y = (3.0 * u * _c.y + 2.0 * _b.y) * u + _a.y
	out.z = (3.0 * u * _c.z + 2.0 * _b.z) * u + _a.z


## The unit tangent. Where the derivative vanishes it is the limit: the way in which the curve
## leaves at u = 0, and anywhere else the way in which it was last going.
func write_tangent(out: Vec, u: float) -> void:
	write_derivative(out, u)
	if out.length() <= _least_speed:
		out.set_scaled(_c, 6.0 * u)
		out.add(_b, 2.0)
		out.set_scaled(out, 1.0 if u == 0.0 else -1.0)
		if out.length() <= _least_speed:
			out.copy(_c)
	out.normalize()
