<?xml version="1.0"?>
<TmvapyModel version="4" selection="reconstructed" task="classification">
  <Variable expression="mean_logit" low="-6.241374671459199" high="5.9935862720012665"/>
  <Variable expression="sum_logit" low="-19.420372128486633" high="17.148712396621704">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="min_logit" low="-6.901242703199387" high="6.515375375747681"/>
  <Variable expression="max_logit" low="-6.4939830005168915" high="6.975876361131668"/>
  <Variable expression="n_images" low="-7.0" high="11.0">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="log_energy" low="-4.190454810857773" high="5.753940165042877"/>
  <Variable expression="depth" low="-0.0333309049718082" high="0.23206586432372367"/>
  <Variable expression="parallax" low="-0.04040239844471216" high="0.052716536447405815"/>
  <Variable expression="twist" low="-0.0159746215271298" high="0.08541956828355521"/>
  <Variable expression="mismatch" low="-98.32840671539316" high="20392.956137721252">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="mean_overshoot" low="-3.9941482543945312" high="63.46077276468289"/>
  <Variable expression="energy_scatter" low="-0.12755315303802497" high="0.7120383588961327"/>
  <Variable expression="spread_deg" low="-1.3474138863384724" high="2.1942315250635147">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="mean_reach_m" low="-545.376335144043" high="1298.8879901729047">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="stray" low="-1.458872812986374" high="31.63993199723219">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="worst_patch" low="-7.494851112365723" high="16.328221321105957">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="halo" low="-23.284558530896902" high="106.83835552213611">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="surroundings" low="-11.709162355749932" high="208.13730425735375">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <CutAxis expression="log_energy" interpolate="">
    <Edge value="-inf"/>
    <Edge value="-1.5"/>
    <Edge value="-1.25"/>
    <Edge value="-1.0"/>
    <Edge value="-0.8"/>
    <Edge value="-0.6"/>
    <Edge value="-0.4"/>
    <Edge value="-0.2"/>
    <Edge value="0.0"/>
    <Edge value="0.3"/>
    <Edge value="0.6"/>
    <Edge value="1.0"/>
    <Edge value="inf"/>
  </CutAxis>
  <CutAxis expression="mean_leakage" interpolate="">
    <Edge value="-inf"/>
    <Edge value="0.02"/>
    <Edge value="0.15"/>
    <Edge value="inf"/>
  </CutAxis>
  <ImageCut name="std" expression="Sum$((image_size_pe) &gt;= 60.0) &gt;= 2"/>
  <ImageCut name="hard" expression="Sum$((image_size_pe) &gt;= 160.0) &gt;= 2"/>
  <ImageCut name="loose" expression="Sum$((image_size_pe) &gt;= 40.0) &gt;= 2"/>
  <Cell index="0">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.43224569129334034"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_55" threshold="0.23951737015719954"/>
    <Cut name="Is_Gamma_60" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_65" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.588931217516045"/>
  </Cell>
  <Cell index="1">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="2">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3581146903342718"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="3">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.43224569129334034"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_55" threshold="0.23951737015719954"/>
    <Cut name="Is_Gamma_60" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_65" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.588931217516045"/>
  </Cell>
  <Cell index="4">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="5">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3581146903342718"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="6">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.43224569129334034"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_55" threshold="0.23951737015719954"/>
    <Cut name="Is_Gamma_60" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_65" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.588931217516045"/>
  </Cell>
  <Cell index="7">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="8">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3581146903342718"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="9">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.43224569129334034"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_55" threshold="0.23951737015719954"/>
    <Cut name="Is_Gamma_60" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_65" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.588931217516045"/>
  </Cell>
  <Cell index="10">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="11">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3581146903342718"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="12">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.43224569129334034"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_55" threshold="0.23951737015719954"/>
    <Cut name="Is_Gamma_60" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_65" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.588931217516045"/>
  </Cell>
  <Cell index="13">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="14">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3581146903342718"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="15">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.43224569129334034"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_55" threshold="0.23951737015719954"/>
    <Cut name="Is_Gamma_60" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_65" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.588931217516045"/>
  </Cell>
  <Cell index="16">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="17">
    <Cut name="default" threshold="-0.3427107089408037"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.0044696927436251865"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_85" threshold="-0.3581146903342718"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="18">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.43224569129334034"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_65" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.588931217516045"/>
  </Cell>
  <Cell index="19">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.042644594607885056"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.19077097360234185"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="20">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_45" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_50" threshold="0.2650998627873573"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_65" threshold="-0.042644594607885056"/>
    <Cut name="Is_Gamma_70" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.19077097360234185"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="21">
    <Cut name="default" threshold="-0.3649790876644984"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.43224569129334034"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.19077097360234185"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="22">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_70" threshold="-0.042644594607885056"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.16396080661447177"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="23">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05553742465430789"/>
    <Cut name="Is_Gamma_70" threshold="-0.042644594607885056"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.16396080661447177"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="24">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="25">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="26">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="27">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="28">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="29">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="30">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="31">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="32">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="33">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="34">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Cell index="35">
    <Cut name="default" threshold="-0.3581146903342718"/>
    <Cut name="std" threshold="-0.042644594607885056"/>
    <Cut name="hard" threshold="0.40746716256206694"/>
    <Cut name="loose" threshold="-0.32513690338121826"/>
    <Cut name="Is_Gamma_20" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_25" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_30" threshold="0.6084860118228954"/>
    <Cut name="Is_Gamma_35" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_40" threshold="0.5923652693857486"/>
    <Cut name="Is_Gamma_45" threshold="0.4527235694553242"/>
    <Cut name="Is_Gamma_50" threshold="0.267331436180708"/>
    <Cut name="Is_Gamma_55" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_60" threshold="0.2631349627670141"/>
    <Cut name="Is_Gamma_65" threshold="0.05103621134456837"/>
    <Cut name="Is_Gamma_70" threshold="-0.06816507478078127"/>
    <Cut name="Is_Gamma_75" threshold="-0.15956489594252754"/>
    <Cut name="Is_Gamma_80" threshold="-0.20591660834207903"/>
    <Cut name="Is_Gamma_85" threshold="-0.3649790876644984"/>
    <Cut name="Is_Gamma_90" threshold="-0.4443181225156012"/>
    <Cut name="Is_Gamma_95" threshold="-0.5675025373558926"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="2ecd1bf74af28f12b2f195982a2a3c8d" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="1.0"/>
    <Training name="max_bin" value="256"/>
    <Training name="min_child_weight" value="3"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="3"/>
    <Training name="validation_events" value="44"/>
  </Band>
</TmvapyModel>
