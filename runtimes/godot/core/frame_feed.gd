## A target that is known only on frames. Each tick sees it where it was at that tick's own time.

const Num = preload("num.gd")
const RigInput = preload("rig_input.gd")

## A copy of the input that was given last.
var last := RigInput.new()

var _between := RigInput.new()
var _next := last
var _frame_dt := 0.0


## The frame that ends with the target at `input`.
func towards(input: RigInput, frame_dt: float) -> void:
	_next = input
	_frame_dt = frame_dt


## The target `ago` seconds before the end of the frame.
func target_at_step_end(ago: float) -> RigInput:
	if ago == 0.0:
		return _next
	var share := maxf(1.0 - ago / _frame_dt, 0.0)
	_between.position.set_blend(last.position, _next.position, share)
	_between.rotation.set_slerp(last.rotation, _next.rotation, share)
	_between.has_velocity = _next.has_velocity
	_between.velocity = _next.velocity
	_between.grounded = last.grounded
	_between.look_yaw = last.look_yaw + Num.short_way(_next.look_yaw - last.look_yaw) * share
	_between.look_pitch = lerpf(last.look_pitch, _next.look_pitch, share)
	_between.aspect = _next.aspect
	return _between


func remember(input: RigInput) -> void:
	last.position.copy(input.position)
	last.rotation.copy(input.rotation)
	last.has_velocity = input.has_velocity
	if input.has_velocity:
		last.velocity.copy(input.velocity)
	last.grounded = input.grounded
	last.look_yaw = input.look_yaw
	last.look_pitch = input.look_pitch
	last.aspect = input.aspect
