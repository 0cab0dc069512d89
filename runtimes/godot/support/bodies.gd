extends RefCounted
## Finds the physics bodies that make up a target. `type` is the name of a collision object's class.


## The target, or the nearest body above it, as when the camera follows a marker on a character.
static func owner_of(target: Node, type: String) -> Node:
	var node := target
	while node and not node.is_class(type):
		node = node.get_parent()
	return node if node else target


static func rids_under(root: Node, type: String) -> Array[RID]:
	var rids: Array[RID] = []
	if root.is_class(type):
		rids.append(root.call("get_rid"))
	for node in root.find_children("*", type, true, false):
		rids.append(node.call("get_rid"))
	return rids
