## One step of one axis. Every follow law and solver is linear, so six numbers describe it.
##
## `gap` runs from the position to where the goal is at the step's end, and `travel` is how far the
## goal moved during the step.

const Num = preload("../num.gd")

## The velocity at the end of the last `step`.
var end_velocity := 0.0

var _move_by_gap := 0.0
var _move_by_velocity := 0.0
var _move_by_travel := 0.0
var _velocity_by_gap := 0.0
var _velocity_by_velocity := 1.0
var _velocity_by_travel := 0.0


## Returns the move. One call gives both results, because calls are most of a frame's cost.
func step(gap: float, v: float, travel: float) -> float:
	end_velocity = _velocity_by_gap * gap + _velocity_by_velocity * v + _velocity_by_travel * travel
	return _move_by_gap * gap + _move_by_velocity * v + _move_by_travel * travel


## The closed form of a spring of damping ratio `zeta`, for any `dt` above 0. Unless `goal_moves`
## in a straight line during the step, it sits at its end.
func solve_exactly(
	stiffness: float, zeta: float, goal_moves: bool, feed_forward: float, dt: float
) -> void:
	var omega := sqrt(stiffness)
	var pull: float  # The share of a gap closed from rest.
	var glide: float  # The distance covered for each m/s of starting velocity.
	var keep: float  # The share of that velocity left.
	if zeta < 1.0:
		var decay := zeta * omega
		var swing := omega * sqrt((1.0 - zeta) * (1.0 + zeta))
		var envelope := exp(-decay * dt)
		var one_minus_cos := 2.0 * pow(sin(swing * dt / 2.0), 2.0)
		glide = envelope * sin(swing * dt) / swing
		pull = envelope * one_minus_cos + Num.decayed(decay * dt) - decay * glide
		keep = envelope * (1.0 - one_minus_cos) - decay * glide
	else:
		# Factoring out the slow decay leaves only shrinking exponentials, so nothing overflows.
		var root := sqrt((zeta - 1.0) * (zeta + 1.0))
		var slow := omega / (zeta + root)
		var spread := 2.0 * omega * root
		var envelope := exp(-slow * dt)
		glide = envelope * (Num.decayed(spread * dt) / spread if spread > 0.0 else dt)
		pull = Num.decayed(slow * dt) - slow * glide
		keep = envelope * exp(-spread * dt) - slow * glide

	# Feed-forward acts as a goal that leads the real one by this many steps of travel.
	var lag_in_steps := 2.0 * zeta / omega / dt
	var lead := feed_forward * lag_in_steps
	var snap := stiffness * glide
	_set_move(pull, glide, pull * lead)
	_set_velocity(snap, keep, snap * lead)
	if goal_moves:
		_move_by_travel += 1.0 - pull - glide / dt - pull * lag_in_steps
		_velocity_by_travel += pull / dt - snap


func _set_move(by_gap: float, by_velocity: float, by_travel: float) -> void:
	_move_by_gap = by_gap
	_move_by_velocity = by_velocity
	_move_by_travel = by_travel


func _set_velocity(by_gap: float, by_velocity: float, by_travel: float) -> void:
	_velocity_by_gap = by_gap
	_velocity_by_velocity = by_velocity
	_velocity_by_travel = by_travel
