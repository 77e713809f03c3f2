/** What fragments, processors and schemas are declared with. */
module dev.phalanx.annotations {
  exports dev.phalanx.annotations;
}
