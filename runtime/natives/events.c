/* System calls that wait for descriptors to be ready, and those that make such descriptors. */
#include "runtime/natives/posix.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

int32_t aotc_posix_set_blocking(int32_t descriptor, int32_t blocks) {
    int flags = fcntl(descriptor, F_GETFL);
    if (flags < 0) return -errno;
    return (int32_t)posix_result(
        fcntl(descriptor, F_SETFL, blocks ? flags & ~O_NONBLOCK : flags | O_NONBLOCK));
}

int32_t aotc_posix_pipe(Ref ends) {
    return (int32_t)posix_result(pipe2(array_data(ends), O_CLOEXEC));
}

int32_t aotc_posix_event_counter(void) {
    return (int32_t)posix_result(eventfd(0, EFD_CLOEXEC));
}

int32_t aotc_posix_poll(Ref base, int64_t offset, int32_t count, int32_t milliseconds) {
    struct pollfd *wishes = posix_place(base, offset);
    return (int32_t)POSIX_INTERRUPTIBLE(poll(wishes, (nfds_t)count, milliseconds), base);
}

/* ---- epoll, whose events are packed only on x86_64 ---- */

int32_t aotc_posix_event_size(void) {
    return sizeof(struct epoll_event);
}

int32_t aotc_posix_event_data_offset(void) {
    return offsetof(struct epoll_event, data);
}

int32_t aotc_posix_poller(void) {
    return (int32_t)posix_result(epoll_create1(EPOLL_CLOEXEC));
}

int32_t aotc_posix_control_poller(int32_t poller, int32_t operation, int32_t descriptor,
                                  int32_t events) {
    struct epoll_event event = {.events = (uint32_t)events, .data.u64 = (uint32_t)descriptor};
    return (int32_t)posix_result(epoll_ctl(poller, operation, descriptor, &event));
}

int32_t aotc_posix_await_events(int32_t poller, struct epoll_event *events, int32_t count,
                                int32_t milliseconds) {
    return (int32_t)POSIX_INTERRUPTIBLE(epoll_wait(poller, events, count, milliseconds));
}

/* ---- inotify ---- */

int32_t aotc_posix_watcher(void) {
    return (int32_t)posix_result(inotify_init1(IN_CLOEXEC));
}

int32_t aotc_posix_add_watch(int32_t watcher, const char *path, int32_t events) {
    return (int32_t)POSIX_CALL(inotify_add_watch(watcher, path, (uint32_t)events));
}

int32_t aotc_posix_remove_watch(int32_t watcher, int32_t watch) {
    return (int32_t)POSIX_CALL(inotify_rm_watch(watcher, watch));
}
