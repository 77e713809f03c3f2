package dev.phalanx.zones.folder;

/**
 * A zone as it was saved.
 *
 * @param node the address of the node that ran it
 * @param borderBytes what it sent to its neighbours since the checkpoint before, without repeats
 */
public record ZoneReport(
    int zone, long tick, String node, int walkers, long hash, long borderBytes) {}
