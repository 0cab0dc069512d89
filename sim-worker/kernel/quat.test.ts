import fc from "fast-check";
import { Matrix4, Quaternion, Vector3 } from "three";
import { test } from "vitest";
import { expectNear } from "../../tests/support/near";
import { evenly } from "../../tests/support/rigs";
import { Quat } from "./quat";
import { Vec3 } from "./vec3";

const triples = fc.tuple(evenly(-9, 9), evenly(-9, 9), evenly(-9, 9));

test("looking along a direction turns vectors as three.js does, and back", () => {
  fc.assert(
    fc.property(triples, triples, (direction, point) => {
      const up = new Vector3(0, 1, 0);
      const look = new Matrix4().lookAt(new Vector3(), new Vector3(...direction), up);
      const peer = new Vector3(...point).applyQuaternion(
        new Quaternion().setFromRotationMatrix(look),
      );
      const ours = new Quat().setLookAlong(new Vec3().setTriple(direction));
      const turned = ours.rotate(new Vec3(), new Vec3().setTriple(point));
      expectNear(turned.toTriple(), peer.toArray(), 1e-12);
      expectNear(ours.unrotate(turned, turned).toTriple(), point, 1e-12);
    }),
  );
});

test("looking straight down puts −Z at the top of the view", () => {
  const down = new Quat().setLookAlong(new Vec3().set(0, -3, 0));
  expectNear(down.rotate(new Vec3(), new Vec3().set(0, 1, 0)).toTriple(), [0, 0, -1], 1e-15);
});
