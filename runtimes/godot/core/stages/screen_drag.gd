extends "screen_move.gd"
## Drags the followed point, so that the target stays inside the hard limits. Bounds outrank it.

var _brake := preload("screen_brake.gd").new()

# Working values, which mean nothing between calls.
var _box := RigBox.new()
var _point := Vec.new()


func configure(settings: RigSettings) -> void:
	_screen = RigComposition.new(settings) if settings.framing.screen else null
	_brake.configure(settings)
	if not _screen or _screen.turns:
		_screen = null
		stop()


func snap(shot: RigShot) -> void:
	stop()
	advance(shot, 0.0)


func advance(shot: RigShot, dt: float) -> void:
	if not _screen:
		return
	var followed := shot.pose.followed
	_set_depths(shot)
	_brake.coast(followed, dt)
	_point.copy(shot.target_velocity)
	shot.boom.rotation.unrotate(_point)
	var push := _drag_into(_brake.allow(_screen, _point, shot, dt), shot.target, shot)
	var place := _place_of(shot.target, followed, shot)
	_point.set_difference(shot.goal, followed)
	_brake.settle(place, push, _point.length(), shot.pose.velocity, dt)


func jump(shot: RigShot, _is_cut: bool) -> void:
	advance(shot, 0.0)


func retune(shot: RigShot, _before: RigBoom) -> void:
	advance(shot, 0.0)


func stop() -> void:
	_brake.stop()


## Gives the speed that the camera coasts at to its spring, so that one velocity holds it all.
func hand_over(shot: RigShot) -> void:
	shot.pose.velocity.add(_brake.carried)
	_brake.carried.put(0.0, 0.0, 0.0)


## Ticks leave it next to nothing to do, unless the target has just jumped or set off.
func show(frame: RigShot, _blend: float) -> void:
	if not _screen:
		return
	frame.pose.velocity.add(_brake.carried)
	_set_depths(frame)
	_box.copy(_screen.limits)
	_drag_into(_box, frame.drawn_target, frame)
	frame.pose.position.set_sum(frame.pose.followed, frame.boom.offset)


## Gives the push, less what the bounds take back. `box` grows to take in where they make the target
## rest. Otherwise a tilted camera that they hold back would climb or back away instead.
func _drag_into(box: RigBox, target: Vec, shot: RigShot) -> Vec:
	var followed := shot.pose.followed
	var limits := shot.limits
	if limits:
		_point.copy(target)
		_point.keep_within(limits.low, limits.high)
		box.include(_place_of(target, _point, shot))
	var push := _move_into(box, _see(target, followed, shot), shot)
	followed.add(push)
	if limits:
		_point.copy(followed)
		followed.keep_within(limits.low, limits.high)
		_point.subtract(followed)
		push.subtract(_point)
	_point.set_sum(followed, shot.slid)
	shot.framed.copy(_place_of(target, _point, shot))
	return push


func _place_of(target: Vec, followed: Vec, shot: RigShot) -> Vec:
	RigComposition.project(_see(target, followed, shot), shot)
	return _seen
