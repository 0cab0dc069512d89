extends "step_coefficients.gd"
## The step of the follow law on one axis.

const FollowSection = preload("../settings.gd").FollowSection

var _follow: FollowSection
var _axis: int
var _dt: float


## At dt = 0 only "lerp" moves, as it does in a game.
func prepare(follow: FollowSection, axis: int, dt: float) -> void:
	_follow = follow
	_axis = axis
	_dt = dt
	match follow.law:
		"lerp":
			_close_share(follow.factor[axis])
		"exponential":
			_close_share(Num.decayed(follow.rate[axis] * dt))
		"interp-to":
			_close_share(minf(follow.speed[axis] * dt, 1.0 if follow.clamp else INF))
		"smooth-damp":
			_smooth_damp(follow.smooth_time[axis])
		"spring" when dt == 0.0:
			_close_share(0.0)
		"spring" when follow.solver == "exact":
			var zeta := follow.damping_ratio[axis]
			var goal_moves := follow.target_sampling == "linear"
			solve_exactly(follow.stiffness[axis], zeta, goal_moves, follow.feed_forward[axis], dt)
		"spring":
			# A spring is linear, so an integrator's answers to three unit inputs give its step.
			var by_gap := _integrate(1.0, 0.0, 0.0)
			var by_velocity := _integrate(0.0, 1.0, 0.0)
			var by_travel := _integrate(0.0, 0.0, 1.0)
			_set_move(by_gap[0], by_velocity[0], by_travel[0])
			_set_velocity(by_gap[1], by_velocity[1], by_travel[1])


## Such a law has no velocity of its own, so it reports move / dt.
func _close_share(share: float) -> void:
	_set_move(share, 0.0, 0.0)
	if _dt > 0.0:
		_set_velocity(share / _dt, 0.0, 0.0)
	else:
		_set_velocity(0.0, 1.0, 0.0)


## The critically damped step, with the rational stand-in for e^-u that SmoothDamp uses.
func _smooth_damp(smooth_time: float) -> void:
	var omega := 2.0 / smooth_time
	var u := omega * _dt
	var decay := 1.0 / (1.0 + u + 0.48 * u * u + 0.235 * u * u * u)
	_set_move(1.0 - (1.0 + u) * decay, _dt * decay, 0.0)
	_set_velocity(omega * u * decay, (1.0 - u) * decay, 0.0)


## The position and velocity after one step from position 0, at velocity `v1`.
func _integrate(gap: float, v1: float, travel: float) -> PackedFloat64Array:
	var half := _dt / 2.0
	var a1 := _acceleration(gap, travel, 0.0, v1, 0.0)
	var v2 := v1 + a1 * half
	var predicted := v1 + a1 * _dt
	match _follow.solver:
		"explicit-euler":
			return [v1 * _dt, predicted]
		"semi-implicit-euler":
			return [predicted * _dt, predicted]
		"verlet":
			# Damping needs the end velocity. Predicting it keeps the method second order.
			var last := _acceleration(gap, travel, v2 * _dt, predicted, 1.0)
			return [v2 * _dt, v1 + (a1 + last) * half]
	var a2 := _acceleration(gap, travel, v1 * half, v2, 0.5)
	var v3 := v1 + a2 * half
	var a3 := _acceleration(gap, travel, v2 * half, v3, 0.5)
	var v4 := v1 + a3 * _dt
	var a4 := _acceleration(gap, travel, v3 * _dt, v4, 1.0)
	var sixth := _dt / 6.0
	return [(v1 + 2.0 * v2 + 2.0 * v3 + v4) * sixth, v1 + (a1 + 2.0 * a2 + 2.0 * a3 + a4) * sixth]


## At position `x` and velocity `v`, with a share of the step `gone`.
func _acceleration(gap: float, travel: float, x: float, v: float, gone: float) -> float:
	var goal := gap - travel * (1.0 - gone) if _follow.target_sampling == "linear" else gap
	var stiffness := _follow.stiffness[_axis]
	var damping := 2.0 * _follow.damping_ratio[_axis] * sqrt(stiffness)
	return stiffness * (goal - x) - damping * (v - _follow.feed_forward[_axis] * travel / _dt)
