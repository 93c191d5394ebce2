/* Answers a confined program that wants to start a task or to send a signal.
 *
 * It cannot leave its process group, so the group is all that is its own. The system's own cap on
 * processes would not do: it counts all of the user's, and spares root. */
#include "system/linux/linux.h"

#include <errno.h>
#include <linux/seccomp.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A message of one byte, with room for a descriptor. */
typedef struct parcel {
    char byte;
    struct iovec contents;
    _Alignas(struct cmsghdr) char attachment[CMSG_SPACE(sizeof(int))];
    struct msghdr message;
} parcel;

static void start_parcel(parcel *parcel) {
    memset(parcel, 0, sizeof *parcel);
    parcel->contents = (struct iovec){&parcel->byte, 1};
    parcel->message.msg_iov = &parcel->contents;
    parcel->message.msg_iovlen = 1;
    parcel->message.msg_control = parcel->attachment;
    parcel->message.msg_controllen = sizeof parcel->attachment;
}

bool hand_over_listener(int channel, int listener) {
    parcel parcel;
    start_parcel(&parcel);
    struct cmsghdr *header = CMSG_FIRSTHDR(&parcel.message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof listener);
    memcpy(CMSG_DATA(header), &listener, sizeof listener);
    return sendmsg(channel, &parcel.message, 0) == 1;
}

/* With no listener, the channel just ends as the program starts. */
supervisor start_supervisor(int channel, long group) {
    supervisor started = {.fd = -1, .group = group, .tasks = 1};
    parcel parcel;
    start_parcel(&parcel);
    ssize_t size = recvmsg(channel, &parcel.message, MSG_CMSG_CLOEXEC);
    while (size < 0 && errno == EINTR) size = recvmsg(channel, &parcel.message, MSG_CMSG_CLOEXEC);
    const struct cmsghdr *header = size == 1 ? CMSG_FIRSTHDR(&parcel.message) : NULL;
    if (header) memcpy(&started.fd, CMSG_DATA(header), sizeof started.fd);
    return started;
}

static bool is_signal(const struct seccomp_data *call) {
    return call->nr == __NR_kill || call->nr == __NR_tkill || call->nr == __NR_tgkill;
}

/* As kill(2) reads it: 0 is the caller's group, and below that is minus a group. */
static bool is_own(const supervisor *supervisor, pid_t target) {
    if (target <= 0) return target == 0 || target == -supervisor->group;
    return getpgid(target) == supervisor->group;
}

/* Nothing tells when a task ends, so they are counted anew only when there seem to be too many. */
static bool count_new_task(supervisor *supervisor) {
    if (supervisor->tasks == MOST_TASKS) supervisor->tasks = measure_tree(supervisor->group).tasks;
    supervisor->tasks++;
    return supervisor->tasks <= MOST_TASKS;
}

/* A task too many gets no answer. It waits until the command sees the count, and stops it all. */
void supervise(supervisor *supervisor) {
    struct seccomp_notif request = {0};
    if (ioctl(supervisor->fd, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0)
        return; /* it has died meanwhile */
    if (!is_signal(&request.data) && !count_new_task(supervisor)) return;

    struct seccomp_notif_resp answer = {.id = request.id};
    if (is_signal(&request.data) && !is_own(supervisor, (pid_t)request.data.args[0]))
        answer.error = -EPERM;
    else
        answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    ioctl(supervisor->fd, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}
