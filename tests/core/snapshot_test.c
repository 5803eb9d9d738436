// Snapshots replay bit for bit from any moment.
#include "support.h"

#include <stdlib.h>

TEST(any_moment_replays_in_a_new_world_and_in_a_used_one) {
    CaromWorld *source = new_busy_world();
    CaromWorld *used = new_busy_world();
    step_fully(used, 2);
    for (int i = 0; i < 30; i++) {
        // Both stop in the middle of a tick.
        assert_true((i % 2 ? carom_step_to_impact : carom_step)(source, 0.037) >= 0);
        Snapshot saved = take_snapshot(source);
        step_fully(source, 0.15);
        CaromWorld *targets[] = {new_world(carom_default_settings()), used};
        for (int k = 0; k < 2; k++) {
            assert_int_equal(carom_restore(targets[k], saved.bytes, saved.size), CAROM_OK);
            step_fully(targets[k], 0.15);
            assert_int_equal(fingerprint(targets[k]), fingerprint(source));
        }
        carom_destroy_world(targets[0]);
        free(saved.bytes);
    }
    carom_destroy_world(source);
    carom_destroy_world(used);
}

TEST(going_back_undoes_edits) {
    CaromWorld *world = new_busy_world();
    step_fully(world, 0.41);
    Snapshot saved = take_snapshot(world);
    step_fully(world, 0.5);
    uint64_t expected = fingerprint(world);

    CaromWall box;
    carom_read_walls(world, &box, 1);
    assert_int_equal(carom_remove(world, box.id), CAROM_OK);
    CaromId added = add_ball(world, (CaromVector){0, -1.5}, (CaromVector){9, 0}, 0.5);
    step_fully(world, 0.5);
    assert_int_equal(carom_restore(world, saved.bytes, saved.size), CAROM_OK);
    assert_int_equal(carom_remove(world, added), CAROM_STALE_ID);
    step_fully(world, 0.5);
    assert_int_equal(fingerprint(world), expected);
    free(saved.bytes);
    carom_destroy_world(world);
}

TEST(a_snapshot_needs_no_alignment_and_is_written_only_if_it_fits) {
    CaromWorld *world = new_busy_world();
    step_fully(world, 0.41);
    uint64_t expected = fingerprint(world);
    int32_t size = carom_snapshot(world, NULL, 0);
    unsigned char *block = calloc((size_t)size + 1, 1);
    assert_int_equal(carom_snapshot(world, block + 1, size - 1), size);
    for (int32_t i = 0; i <= size; i++)
        assert_int_equal(block[i], 0);
    assert_int_equal(carom_snapshot(world, block + 1, size), size);
    step_fully(world, 0.1);
    assert_int_equal(carom_restore(world, block + 1, size), CAROM_OK);
    assert_int_equal(fingerprint(world), expected);
    free(block);
    carom_destroy_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_moment_replays_in_a_new_world_and_in_a_used_one),
        cmocka_unit_test(going_back_undoes_edits),
        cmocka_unit_test(a_snapshot_needs_no_alignment_and_is_written_only_if_it_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
