## The target as the camera sees it at one moment, and the turns of a view that place it on screen.
## The boom's rotation is `yaw` after `pitch`. The sight and every view are from within `yaw`.

const Num = preload("../num.gd")
const Vec = preload("../vec.gd")
const Rot = preload("../rot.gd")
const RigAim = preload("aim.gd")
const RigShot = preload("shot.gd")
const RigComposition = preload("composition.gd")

## Radians of twist for each radian of swing. That keeps a view level up to 76 degrees up or down.
const TWIST_BY_SWING = 4.0
## Seconds in which a horizon is righted, after the target has passed nearer to the vertical.
const RIGHTING_TIME = 0.5
## A view may tip this many radians past straight down, and still count as upright.
const STILL_UPRIGHT = 0.001

var yaw := Rot.new()
var pitch := Rot.new()
var sight := Vec.new()

var _unpitch := Rot.new()
var _righting := preload("easing.gd").EaseTime.new(RIGHTING_TIME)

# Working values, which mean nothing between calls.
var _to_target := Vec.new()
var _ray := Vec.new()
var _change := Rot.new()


func look(screen: RigComposition, eye: Vec, target: Vec, boom: RigShot.RigBoom) -> void:
	# A top-down view keeps the top of its screen, and not a horizon.
	pitch.set_yaw_pitch(0.0, boom.pitch if absf(boom.rest_pitch) < RigAim.TOP_DOWN else 0.0)
	_unpitch.set_inverse(pitch)
	yaw.set_product(boom.rotation, _unpitch)
	sight.set_difference(target, eye)
	sight.add(screen.centre)
	yaw.unrotate(sight)
	# A centre that is too close counts as further ahead.
	pitch.write_forward(_ray)
	sight.add(_ray, maxf(screen.nearest - sight.length(), 0.0))
	if sight.length() < Num.NO_LENGTH:
		sight.copy(_ray)


## Writes the turn from `pitch` to `view`.
func write_turn(out: Rot, view: Rot) -> void:
	out.set_product(view, _unpitch)
	out.normalize()


## The direction of the target, in the axes of `view`. The next call overwrites it.
func direction_in(view: Rot) -> Vec:
	_to_target.copy(sight)
	view.unrotate(_to_target)
	_to_target.normalize()
	return _to_target


## Writes the swing of `view` that would put the target where `other` has it.
func write_gap(out: Vec, view: Rot, other: Rot) -> void:
	_ray.copy(direction_in(other))
	RigAim.swing(out, _ray, direction_in(view))


## Writes the least swing of `view`, about its own axes, that brings the target into `box`.
func write_swing(out: Vec, box: RigShot.RigBox, view: Rot, shot: RigShot) -> void:
	out.copy(direction_in(view))
	RigComposition.project(out, shot)
	_ray.copy(out)
	_ray.keep_within(box.low, box.high)
	if out.z > 0.0 and _ray.x == out.x and _ray.y == out.y:
		out.put(0.0, 0.0, 0.0)
		return
	var half := RigComposition.half_height_at(1.0, shot)
	_ray.put(_ray.x * half * shot.aspect, _ray.y * half, -1.0)
	_ray.normalize()
	RigAim.swing(out, _ray, _to_target)


func steer(view: Rot, by: Vec, dt: float) -> void:
	_change.set_turn(by)
	view.set_product(view, _change)
	level(view, TWIST_BY_SWING * by.length(), dt)


## Twists `view` towards a level horizon, by up to `most` radians and what `dt` of righting adds.
func level(view: Rot, most: float, dt: float) -> void:
	if most == 0.0 and dt == 0.0:
		return
	var to := direction_in(view)
	var up := _ray
	up.put(0.0, 1.0, 0.0)
	view.unrotate(up)
	# Up has a part along the line to the target, which a twist keeps, and a part that it turns.
	var rise := up.dot(to)
	var across := sqrt(to.y * to.y + to.z * to.z)
	var right := (up.x - to.x * rise) / across
	var top := (up.z * to.y - up.y * to.z) / across
	var levelness := sqrt(right * right + top * top)
	if not levelness > RigAim.IN_LINE:
		return
	var bearing := atan2(right, top)
	var sine := clampf(-rise * to.x / (levelness * across), -1.0, 1.0)
	var twist := Num.short_way(asin(sine) - bearing)
	# A view that has the spot straight below it in the picture is level at a second twist too.
	var other := Num.short_way(PI - asin(sine) - bearing)
	var turned := to.z * sqrt(1.0 - sine * sine) - to.x * to.y * sine
	if rise * to.y + levelness * turned / across > -STILL_UPRIGHT and absf(other) < absf(twist):
		twist = other
	if dt > 0.0:
		most += _righting.share_in(dt) * levelness * absf(twist)
	to.set_scaled(to, -clampf(twist, -most, most))
	_change.set_turn(to)
	view.set_product(view, _change)
