float4 _LightColor0;

struct UnityLight { float3 color; float3 dir; };
struct UnityGI { UnityLight light; float3 indirect; };
struct UnityGIInput { UnityLight light; float3 worldPos; float3 worldViewDir; float atten; float3 ambient; float4 probeHDR[2]; };
