/** A list to try the page with. */

export const EXAMPLE = `Title: Space
planet: Neptune is the farthest of eight
comet: An icy visitor with a long tail
black hole: Not even light can get out of one
telescope: It makes faraway things look near
Milky Way: Our own galaxy
asteroid: A lump of rock that circles the Sun
eclipse: When the Moon hides the Sun
orbit: The path of the Moon round the Earth
crater: A dent left by a crash
astronaut: Someone who goes to work by rocket
gravity: It keeps your feet on the ground
Mars: It is red, and next door to us
`;
