/* A maximum flow by shortest augmenting paths. */
#ifndef PROGRAMS_FLOW_H
#define PROGRAMS_FLOW_H

#include <string.h>

enum { MOST_NODES = 20002, MOST_EDGES = 100002, UNLIMITED = 100000000 };

static int first_edge[MOST_NODES], came_by[MOST_NODES], waiting[MOST_NODES];
static int next_edge[MOST_EDGES], head_of[MOST_EDGES], room[MOST_EDGES];
static int edge_count;

/* Edges count from 2, and the reverse of an edge is its number with the last bit flipped. */
static void add_edge(int from, int to, int capacity) {
    for (int back = 0; back < 2; back++) {
        int edge = 2 + edge_count++;
        head_of[edge] = back ? from : to;
        room[edge] = back ? 0 : capacity;
        next_edge[edge] = first_edge[back ? to : from];
        first_edge[back ? to : from] = edge;
    }
}

static int find_path(int nodes, int source, int sink) {
    memset(came_by, 0, (size_t)nodes * sizeof *came_by);
    int count = 0;
    waiting[count++] = source;
    for (int i = 0; i < count && !came_by[sink]; i++) {
        for (int edge = first_edge[waiting[i]]; edge != 0; edge = next_edge[edge]) {
            int to = head_of[edge];
            if (room[edge] == 0 || came_by[to] || to == source) continue;
            came_by[to] = edge;
            waiting[count++] = to;
        }
    }
    return came_by[sink];
}

/* -1 if there is no limit to it. */
static int max_flow(int nodes, int source, int sink) {
    int total = 0;
    while (find_path(nodes, source, sink)) {
        int amount = UNLIMITED;
        for (int node = sink; node != source; node = head_of[came_by[node] ^ 1])
            if (room[came_by[node]] < amount) amount = room[came_by[node]];
        for (int node = sink; node != source; node = head_of[came_by[node] ^ 1]) {
            room[came_by[node]] -= amount;
            room[came_by[node] ^ 1] += amount;
        }
        total += amount;
        if (total >= UNLIMITED) return -1;
    }
    return total;
}

#endif
