#define UNITY_SHADOW_COORDS(index)
#define UNITY_TRANSFER_SHADOW(to, uv)
#define UNITY_LIGHT_ATTENUATION(name, from, position) float name = 1.0;
