## A rotation, as a unit quaternion of doubles. Its methods change it in place. An argument is
## anything with x, y, z and w, and may be this rotation itself.

const Num = preload("num.gd")
const Vec = preload("vec.gd")

## Radians between two quaternions below which slerp is a plain blend.
const SMALL_ANGLE = 1e-6

var x := 0.0
var y := 0.0
var z := 0.0
var w := 1.0


func put(new_x: float, new_y: float, new_z: float, new_w: float) -> void:
	x = new_x
	y = new_y
	z = new_z
	w = new_w


func copy(from) -> void:
	x = from.x
	y = from.y
	z = from.z
	w = from.w


## `b`, and then `a`.
func set_product(a, b) -> void:
	var new_x: float = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y
	var new_y: float = a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z
	var new_z: float = a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x
	put(new_x, new_y, new_z, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z)


func set_inverse(of) -> void:
	put(-of.x, -of.y, -of.z, of.w)


## A turn about `axis`, by as many radians as it is long.
func set_turn(axis: Vec) -> void:
	var angle: float = axis.length()
	var factor: float = sin(angle / 2.0) / angle if angle > 0.0 else 0.5
	put(axis.x * factor, axis.y * factor, axis.z * factor, cos(angle / 2.0))


## Radians. Yaw turns left about +Y, then pitch looks up; the horizon stays level.
func set_yaw_pitch(yaw: float, pitch: float) -> void:
	var sin_yaw: float = sin(yaw / 2.0)
	var cos_yaw: float = cos(yaw / 2.0)
	var sin_pitch: float = sin(pitch / 2.0)
	var cos_pitch: float = cos(pitch / 2.0)
	put(cos_yaw * sin_pitch, sin_yaw * cos_pitch, -sin_yaw * sin_pitch, cos_yaw * cos_pitch)


## The short way from `a` to `b`. Cheaper than a slerp, and as good over one tick.
func set_blend(a, b, share: float) -> void:
	_mix(a, 1.0 - share, b, share * _side(a, b))
	normalize()


## The short way from `a` to `b`, at a steady rate.
func set_slerp(a, b, share: float) -> void:
	var arc := _arc(a, b)
	if arc < SMALL_ANGLE:
		_mix(a, 1.0 - share, b, share * _side(a, b))
	else:
		_mix(a, sin((1.0 - share) * arc) / sin(arc), b, sin(share * arc) / sin(arc) * _side(a, b))


## Banks the view clockwise about its own line of sight.
func roll(angle: float) -> void:
	var s: float = sin(-angle / 2.0)
	var c: float = cos(angle / 2.0)
	put(x * c + y * s, y * c - x * s, z * c + w * s, w * c - z * s)


func normalize() -> void:
	var size: float = sqrt(x * x + y * y + z * z + w * w)
	if size > 0.0:
		put(x / size, y / size, z / size, w / size)


## Radians of the shortest turn to `other`.
func angle_to(other) -> float:
	return 2.0 * _arc(self, other)


## Writes where this rotation points -Z.
func write_forward(out: Vec) -> void:
	out.put(-2.0 * (x * z + w * y), 2.0 * (w * x - y * z), 2.0 * (x * x + y * y) - 1.0)


func rotate(v: Vec) -> void:
	_rotate(v, w)


func unrotate(v: Vec) -> void:
	_rotate(v, -w)


func _rotate(v: Vec, real: float) -> void:
	var tx: float = 2.0 * (y * v.z - z * v.y)
	var ty: float = 2.0 * (z * v.x - x * v.z)
	var tz: float = 2.0 * (x * v.y - y * v.x)
	v.x += real * tx + y * tz - z * ty
	v.y += real * ty + z * tx - x * tz
	v.z += real * tz + x * ty - y * tx


func _mix(a, keep: float, b, take: float) -> void:
	x = a.x * keep + b.x * take
	y = a.y * keep + b.y * take
	z = a.z * keep + b.z * take
	w = a.w * keep + b.w * take


static func _side(a, b) -> float:
	return -1.0 if a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0.0 else 1.0


## From the chord, because acos of the dot product loses half the digits of a small angle.
static func _arc(a, b) -> float:
	var side := _side(a, b)
	var dx: float = a.x - side * b.x
	var dy: float = a.y - side * b.y
	var dz: float = a.z - side * b.z
	var dw: float = a.w - side * b.w
	return 2.0 * asin(Num.lesser(sqrt(dx * dx + dy * dy + dz * dz + dw * dw) / 2.0, 1.0))
