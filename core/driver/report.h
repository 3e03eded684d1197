/* --report: what an image is made of, as JSON or as a page. docs/explanations.md has the keys. */
#ifndef AOTC_DRIVER_REPORT_H
#define AOTC_DRIVER_REPORT_H

#include "driver/build.h"

/* After the last stage. False after an error. */
bool report_write(const Build *build);

#endif
