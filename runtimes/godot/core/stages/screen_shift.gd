extends "screen_move.gd"
## An orthographic camera that collision has pulled aside cannot turn to its target, so it shifts.

## A working value, which means nothing between calls.
var _box := RigBox.new()


func configure(settings: RigSettings) -> void:
	var is_on := settings.collision and settings.lens.projection == "orthographic"
	_screen = RigComposition.new(settings) if is_on and settings.framing.screen else null


func show(frame: RigShot, _blend: float) -> void:
	if not _screen:
		return
	_box.copy(_screen.limits)
	_box.include(frame.framed)
	_move.set_difference(frame.pose.position, frame.boom.offset)
	frame.pose.position.add(_move_into(_box, _see(frame.drawn_target, _move, frame), frame))
