## A vector of doubles, because Vector3 is float32. Its methods change it in place, so a frame
## allocates nothing. An argument is anything with x, y and z, and may be this vector itself.

var x := 0.0
var y := 0.0
var z := 0.0


func to_vector3() -> Vector3:
	return Vector3(x, y, z)


func put(new_x: float, new_y: float, new_z: float) -> void:
	x = new_x
	y = new_y
	z = new_z


func copy(from) -> void:
	x = from.x
	y = from.y
	z = from.z


## From three numbers in a flat list.
func read(list: Array, at: int = 0) -> void:
	put(list[at], list[at + 1], list[at + 2])


func set_sum(a, b) -> void:
	x = a.x + b.x
	y = a.y + b.y
	z = a.z + b.z


func set_difference(a, b) -> void:
	x = a.x - b.x
	y = a.y - b.y
	z = a.z - b.z


func set_scaled(a, factor: float) -> void:
	x = a.x * factor
	y = a.y * factor
	z = a.z * factor


func set_cross(a, b) -> void:
	put(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)


func set_blend(a, b, share: float) -> void:
	x = a.x + (b.x - a.x) * share
	y = a.y + (b.y - a.y) * share
	z = a.z + (b.z - a.z) * share


func add(other, factor: float = 1.0) -> void:
	x += other.x * factor
	y += other.y * factor
	z += other.z * factor


func subtract(other) -> void:
	x -= other.x
	y -= other.y
	z -= other.z


## On each axis, down to `other` if that is less.
func lower_to(other) -> void:
	if other.x < x:
		x = other.x
	if other.y < y:
		y = other.y
	if other.z < z:
		z = other.z


func raise_to(other) -> void:
	if other.x > x:
		x = other.x
	if other.y > y:
		y = other.y
	if other.z > z:
		z = other.z


## Takes away the part that lies along the unit vector `normal`.
func flatten(normal) -> void:
	add(normal, -dot(normal))


## To the left about +Y.
func turn(radians: float) -> void:
	if radians == 0.0:
		return
	var sine: float = sin(radians)
	var cosine: float = cos(radians)
	put(x * cosine + z * sine, y, z * cosine - x * sine)


func dot(other) -> float:
	return x * other.x + y * other.y + z * other.z


func length() -> float:
	return sqrt(x * x + y * y + z * z)


## Scales to length 1, unless it has none. Returns the length that it had.
func normalize() -> float:
	var size := length()
	if size > 0.0:
		put(x / size, y / size, z / size)
	return size


func limit_length(most: float) -> void:
	var size := length()
	if size > most:
		set_scaled(self, most / size)
