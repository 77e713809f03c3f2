package dev.phalanx.zones.crowd;

import dev.phalanx.annotations.Schema;

@Schema
interface Crowd {}
