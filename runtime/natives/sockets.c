/* System calls on sockets. An address is a byte[] that holds a struct sockaddr. */
#include "runtime/natives/name_services.h"
#include "runtime/natives/posix.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

static socklen_t size_of(Ref bytes) {
    return (socklen_t)array_length(bytes);
}

static struct sockaddr *address_in(Ref bytes) {
    return array_data(bytes);
}

int32_t aotc_posix_socket(int32_t family, int32_t type, int32_t protocol) {
    return (int32_t)POSIX_CALL(socket(family, type | SOCK_CLOEXEC, protocol));
}

int32_t aotc_posix_socket_pair(Ref ends) {
    return (int32_t)posix_result(
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, array_data(ends)));
}

int32_t aotc_posix_bind(int32_t socket, Ref address) {
    return (int32_t)POSIX_CALL(bind(socket, address_in(address), size_of(address)), address);
}

int32_t aotc_posix_connect(int32_t socket, Ref address) {
    socklen_t size = size_of(address);
    return (int32_t)POSIX_INTERRUPTIBLE(connect(socket, address_in(address), size), address);
}

int32_t aotc_posix_listen(int32_t socket, int32_t backlog) {
    return (int32_t)posix_result(listen(socket, backlog));
}

int32_t aotc_posix_accept(int32_t socket, Ref peer) {
    socklen_t size = size_of(peer);
    return (int32_t)POSIX_INTERRUPTIBLE(accept4(socket, address_in(peer), &size, SOCK_CLOEXEC),
                                        peer);
}

int32_t aotc_posix_shut_down(int32_t socket, int32_t how) {
    return (int32_t)posix_result(shutdown(socket, how));
}

int32_t aotc_posix_socket_address(int32_t socket, int32_t of_peer, Ref address) {
    socklen_t size = size_of(address);
    return (int32_t)posix_result(of_peer ? getpeername(socket, address_in(address), &size)
                                         : getsockname(socket, address_in(address), &size));
}

int32_t aotc_posix_get_option(int32_t socket, int32_t level, int32_t option, Ref words) {
    socklen_t size = size_of(words) * sizeof(int32_t);
    return (int32_t)posix_result(getsockopt(socket, level, option, array_data(words), &size));
}

int32_t aotc_posix_set_option(int32_t socket, int32_t level, int32_t option, Ref words) {
    socklen_t size = size_of(words) * sizeof(int32_t);
    return (int32_t)posix_result(setsockopt(socket, level, option, array_data(words), size));
}

int32_t aotc_posix_send(int32_t socket, Ref base, int64_t offset, int32_t count, int32_t flags,
                        const struct sockaddr *peer, int32_t peer_size) {
    const void *bytes = posix_place(base, offset);
    return (int32_t)POSIX_INTERRUPTIBLE(
        sendto(socket, bytes, (size_t)count, flags, peer, (socklen_t)peer_size), base);
}

int32_t aotc_posix_receive(int32_t socket, Ref base, int64_t offset, int32_t count, int32_t flags,
                           struct sockaddr *peer) {
    void *bytes = posix_place(base, offset);
    socklen_t size = sizeof(struct sockaddr_in6);
    return (int32_t)POSIX_INTERRUPTIBLE(recvfrom(socket, bytes, (size_t)count, flags, peer, &size),
                                        base);
}

/* ---- Names. A failure is one of getaddrinfo's codes, which are negative. ---- */

int32_t aotc_posix_find_addresses(Ref host, int32_t family, Ref addresses) {
    const struct addrinfo hints = {.ai_family = family, .ai_socktype = SOCK_STREAM};
    struct addrinfo *list = NULL;
    name_services_prepare();
    int error = BLOCKING_CALL(getaddrinfo(array_data(host), NULL, &hints, &list), host, addresses);
    if (error) return error;
    struct sockaddr_in6 *slots = array_data(addresses);
    size_t count = 0;
    for (const struct addrinfo *each = list; each; each = each->ai_next, count++)
        if (count < size_of(addresses) / sizeof *slots)
            memcpy(&slots[count], each->ai_addr, each->ai_addrlen);
    freeaddrinfo(list);
    return (int32_t)count;
}

int32_t aotc_posix_find_name(Ref address, Ref name) {
    socklen_t address_size = size_of(address);
    socklen_t name_size = size_of(name);
    name_services_prepare();
    return BLOCKING_CALL(getnameinfo(address_in(address), address_size, array_data(name), name_size,
                                     NULL, 0, NI_NAMEREQD),
                         address, name);
}

int32_t aotc_posix_host_name(Ref name) {
    return (int32_t)posix_result(gethostname(array_data(name), size_of(name)));
}

/* ---- Interfaces ---- */

int64_t aotc_posix_list_interfaces(void) {
    struct ifaddrs *list = NULL;
    int64_t result = POSIX_CALL(getifaddrs(&list));
    return result < 0 ? result : (int64_t)list;
}

/* The slots are in the order of the fields of java.net.InterfaceRow. */
const struct ifaddrs *aotc_posix_read_interface(const struct ifaddrs *row, Ref slots) {
    const int64_t values[] = {
        (int64_t)row->ifa_name, if_nametoindex(row->ifa_name), row->ifa_flags,
        (int64_t)row->ifa_addr, (int64_t)row->ifa_netmask,     (int64_t)row->ifa_broadaddr};
    memcpy(array_data(slots), values, sizeof values);
    return row->ifa_next;
}
