package dev.phalanx.battle.data;

import dev.phalanx.annotations.SharedFragment;

/**
 * What all agents of one type have in common.
 *
 * @param name also picks its picture
 * @param spacing how far it keeps from others
 * @param sight how far it looks for a target
 * @param standOff how near to its target it advances
 * @param sleep how long it waits in reserve, unless an enemy comes close
 */
@SharedFragment
public record UnitType(
    String name,
    float health,
    float speed,
    float spacing,
    float sight,
    float standOff,
    float sleep) {}
