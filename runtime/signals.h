/* What the process does about signals. */
#ifndef AOTC_RUNTIME_SIGNALS_H
#define AOTC_RUNTIME_SIGNALS_H

void signals_start(void);

#endif
