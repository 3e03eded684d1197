/* --train: a first build makes an instrumented image, whose runs give the profiles of the second.
 */
#ifndef AOTC_DRIVER_TRAINING_H
#define AOTC_DRIVER_TRAINING_H

#include "driver/options.h"
#include "support/scratch_directory.h"

/* It lasts through both builds. */
typedef struct {
    Arena *arena;
    ScratchDirectory directory;
    Words profiles; /* empty until the program has run */
} Training;

static inline bool training_is_due(const Training *training, const Options *options) {
    return options->trainings.count > 0 && training->profiles.count == 0;
}

/* Turns what the user asked for into the options of the build that comes next. These two are false
 * after an error. */
bool training_prepare(Training *training, Options *options, Diagnostics *diagnostics);
/* After the first build. */
bool training_run(Training *training, const Options *options, Diagnostics *diagnostics);

#endif
