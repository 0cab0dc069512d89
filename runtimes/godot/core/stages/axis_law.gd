## One step of one axis. Every follow law and solver is linear, so six numbers describe it.
##
## `gap` runs from the position to where the goal is at the step's end, and `travel` is how far the
## goal moved during the step.

const Num = preload("../num.gd")

var _law := "spring"
var _solver := "exact"
## Whether the goal moves in a straight line during a step, or sits at its end.
var _goal_moves := true
var _stiffness := 1.0
var _damping_ratio := 1.0
var _feed_forward := 0.0
var _factor := 1.0
var _rate := 1.0
var _speed := 1.0
var _clamps := true
var _smooth_time := 1.0

## The step length that the six numbers hold, so that a fixed tick works them out once.
var _dt := -1.0
var _move_by_gap := 0.0
var _move_by_velocity := 0.0
var _move_by_travel := 0.0
var _velocity_by_gap := 0.0
var _velocity_by_velocity := 1.0
var _velocity_by_travel := 0.0

## Where `_integrate` ends.
var _end_position := 0.0
var _end_velocity := 0.0


func configure(follow: Dictionary, axis: int) -> void:
	_law = follow["law"]
	_solver = follow["solver"]
	_goal_moves = follow["targetSampling"] == "linear"
	_stiffness = follow["stiffness"][axis]
	_damping_ratio = follow["dampingRatio"][axis]
	_feed_forward = follow["feedForward"][axis]
	_factor = follow["factor"][axis]
	_rate = follow["rate"][axis]
	_speed = follow["speed"][axis]
	_clamps = follow["clamp"]
	_smooth_time = follow["smoothTime"][axis]
	_dt = -1.0


## Instead of `configure`: the exact spring that turns the heading or the aim.
func configure_turn(spring: Dictionary) -> void:
	_stiffness = spring["stiffness"]
	_damping_ratio = spring["dampingRatio"]
	_dt = -1.0


## At dt = 0 only "lerp" moves, as it does in a game.
func prepare(dt: float) -> void:
	if dt == _dt:
		return
	_dt = dt
	if _law == "lerp":
		_close_share(_factor)
	elif _law == "exponential":
		_close_share(Num.decayed(_rate * dt))
	elif _law == "interp-to":
		_close_share(Num.lesser(_speed * dt, 1.0) if _clamps else _speed * dt)
	elif _law == "smooth-damp":
		_smooth_damp()
	elif dt == 0.0:
		_close_share(0.0)
	elif _solver == "exact":
		_solve_exactly()
	else:
		_solve_numerically()


func move(gap: float, velocity: float, travel: float) -> float:
	return _move_by_gap * gap + _move_by_velocity * velocity + _move_by_travel * travel


func next_velocity(gap: float, velocity: float, travel: float) -> float:
	return _velocity_by_gap * gap + _velocity_by_velocity * velocity + _velocity_by_travel * travel


func _set_move(by_gap: float, by_velocity: float, by_travel: float) -> void:
	_move_by_gap = by_gap
	_move_by_velocity = by_velocity
	_move_by_travel = by_travel


func _set_velocity(by_gap: float, by_velocity: float, by_travel: float) -> void:
	_velocity_by_gap = by_gap
	_velocity_by_velocity = by_velocity
	_velocity_by_travel = by_travel


## Such a law has no velocity of its own, so it reports move / dt.
func _close_share(share: float) -> void:
	_set_move(share, 0.0, 0.0)
	if _dt > 0.0:
		_set_velocity(share / _dt, 0.0, 0.0)
	else:
		_set_velocity(0.0, 1.0, 0.0)


## The critically damped step, with the rational stand-in for e^-u that SmoothDamp uses.
func _smooth_damp() -> void:
	var omega := 2.0 / _smooth_time
	var u := omega * _dt
	var decay := 1.0 / (1.0 + u + 0.48 * u * u + 0.235 * u * u * u)
	_set_move(1.0 - (1.0 + u) * decay, _dt * decay, 0.0)
	_set_velocity(omega * u * decay, (1.0 - u) * decay, 0.0)


func _solve_exactly() -> void:
	var omega: float = sqrt(_stiffness)
	var pull: float  # The share of a gap closed from rest.
	var glide: float  # The distance covered for each m/s of starting velocity.
	var keep: float  # The share of that velocity left.
	if _damping_ratio < 1.0:
		var decay := _damping_ratio * omega
		var swing: float = omega * sqrt((1.0 - _damping_ratio) * (1.0 + _damping_ratio))
		var envelope: float = exp(-decay * _dt)
		var one_minus_cos: float = 2.0 * pow(sin(swing * _dt / 2.0), 2.0)
		glide = envelope * sin(swing * _dt) / swing
		pull = envelope * one_minus_cos + Num.decayed(decay * _dt) - decay * glide
		keep = envelope * (1.0 - one_minus_cos) - decay * glide
	else:
		# Factoring out the slow decay leaves only shrinking exponentials, so nothing overflows.
		var root: float = sqrt((_damping_ratio - 1.0) * (_damping_ratio + 1.0))
		var slow := omega / (_damping_ratio + root)
		var spread := 2.0 * omega * root
		var slow_envelope: float = exp(-slow * _dt)
		glide = slow_envelope * (Num.decayed(spread * _dt) / spread if spread > 0.0 else _dt)
		pull = Num.decayed(slow * _dt) - slow * glide
		keep = slow_envelope * exp(-spread * _dt) - slow * glide

	# Feed-forward acts as a goal that leads the real one by this many steps of travel.
	var lag_in_steps := 2.0 * _damping_ratio / omega / _dt
	var lead := _feed_forward * lag_in_steps
	var snap := _stiffness * glide
	_set_move(pull, glide, pull * lead)
	_set_velocity(snap, keep, snap * lead)
	if _goal_moves:
		_move_by_travel += 1.0 - pull - glide / _dt - pull * lag_in_steps
		_velocity_by_travel += pull / _dt - snap


## A spring is linear, so an integrator's answers to three unit inputs give its whole step.
func _solve_numerically() -> void:
	_integrate(1.0, 0.0, 0.0)
	_move_by_gap = _end_position
	_velocity_by_gap = _end_velocity
	_integrate(0.0, 1.0, 0.0)
	_move_by_velocity = _end_position
	_velocity_by_velocity = _end_velocity
	_integrate(0.0, 0.0, 1.0)
	_move_by_travel = _end_position
	_velocity_by_travel = _end_velocity


## One step from position 0, at velocity `v1`.
func _integrate(gap: float, v1: float, travel: float) -> void:
	var half := _dt / 2.0
	var a1 := _acceleration(gap, travel, 0.0, v1, 0.0)
	_end_velocity = v1 + a1 * _dt
	if _solver == "explicit-euler":
		_end_position = v1 * _dt
	elif _solver == "semi-implicit-euler":
		_end_position = _end_velocity * _dt
	elif _solver == "verlet":
		# Damping needs the end velocity. Predicting it keeps the method second order.
		_end_position = (v1 + a1 * half) * _dt
		var last := _acceleration(gap, travel, _end_position, _end_velocity, 1.0)
		_end_velocity = v1 + (a1 + last) * half
	else:
		var v2 := v1 + a1 * half
		var a2 := _acceleration(gap, travel, v1 * half, v2, 0.5)
		var v3 := v1 + a2 * half
		var a3 := _acceleration(gap, travel, v2 * half, v3, 0.5)
		var v4 := v1 + a3 * _dt
		var a4 := _acceleration(gap, travel, v3 * _dt, v4, 1.0)
		_end_position = (v1 + 2.0 * v2 + 2.0 * v3 + v4) * _dt / 6.0
		_end_velocity = v1 + (a1 + 2.0 * a2 + 2.0 * a3 + a4) * _dt / 6.0


## At position `x` and velocity `v`, with a share of the step `gone`.
func _acceleration(gap: float, travel: float, x: float, v: float, gone: float) -> float:
	var goal: float = gap - travel * (1.0 - gone) if _goal_moves else gap
	var damping: float = 2.0 * _damping_ratio * sqrt(_stiffness)
	return _stiffness * (goal - x) - damping * (v - _feed_forward * travel / _dt)
