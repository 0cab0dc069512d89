extends "screen_note.gd"
## Avoiding walls moves the finished pose, so the hard limits are held once more after it. This
## turns the view until the target is inside them, or no further out than it was.

# Working values, which mean nothing between calls.
var _box := RigBox.new()
var _swing := Vec.new()


func show(frame: RigShot, _blend: float) -> void:
	if not _screen or frame.framed.z <= 0.0:
		return
	_look(frame)
	_box.copy(_screen.limits)
	_box.include(frame.framed)
	_sighting.bring_into(_swing, _box, _view, frame, 0.0)
	frame.pose.rotation.set_product(_sighting.yaw, _view)
