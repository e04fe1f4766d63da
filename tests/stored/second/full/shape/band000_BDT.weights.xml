<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">3</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="36">
    <Variable VarIndex="0" Expression="image_log_size" Label="image_log_size" Title="image_log_size" Unit="" Internal="image_log_size" Type="F" Min="1.47802508" Max="4.70536137"/>
    <Variable VarIndex="1" Expression="image_width_deg" Label="image_width_deg" Title="image_width_deg" Unit="" Internal="image_width_deg" Type="F" Min="0.0228215549" Max="0.685883999"/>
    <Variable VarIndex="2" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="0.0675007179" Max="1.08400154"/>
    <Variable VarIndex="3" Expression="image_density" Label="image_density" Title="image_density" Unit="" Internal="image_density" Type="F" Min="2.66159439" Max="5.6037879"/>
    <Variable VarIndex="4" Expression="image_tail" Label="image_tail" Title="image_tail" Unit="" Internal="image_tail" Type="F" Min="-1.89446485" Max="2.00618362"/>
    <Variable VarIndex="5" Expression="image_skew" Label="image_skew" Title="image_skew" Unit="" Internal="image_skew" Type="F" Min="-0.850000024" Max="0.836864471"/>
    <Variable VarIndex="6" Expression="image_flare" Label="image_flare" Title="image_flare" Unit="" Internal="image_flare" Type="F" Min="-0.781990111" Max="0.850000024"/>
    <Variable VarIndex="7" Expression="image_peak" Label="image_peak" Title="image_peak" Unit="" Internal="image_peak" Type="F" Min="-1.19717622" Max="1.90083897"/>
    <Variable VarIndex="8" Expression="image_fit_gain" Label="image_fit_gain" Title="image_fit_gain" Unit="" Internal="image_fit_gain" Type="F" Min="-0.393156111" Max="0.722206056"/>
    <Variable VarIndex="9" Expression="image_fit_width_deg" Label="image_fit_width_deg" Title="image_fit_width_deg" Unit="" Internal="image_fit_width_deg" Type="F" Min="0.0313973241" Max="0.56314528"/>
    <Variable VarIndex="10" Expression="image_fit_length_deg" Label="image_fit_length_deg" Title="image_fit_length_deg" Unit="" Internal="image_fit_length_deg" Type="F" Min="0.0474979952" Max="0.940310657"/>
    <Variable VarIndex="11" Expression="image_fit_misfit" Label="image_fit_misfit" Title="image_fit_misfit" Unit="" Internal="image_fit_misfit" Type="F" Min="0.0109069813" Max="10.432559"/>
    <Variable VarIndex="12" Expression="image_fit_worst_pixel" Label="image_fit_worst_pixel" Title="image_fit_worst_pixel" Unit="" Internal="image_fit_worst_pixel" Type="F" Min="0" Max="49.6148033"/>
    <Variable VarIndex="13" Expression="image_fit_halo" Label="image_fit_halo" Title="image_fit_halo" Unit="" Internal="image_fit_halo" Type="F" Min="-3.12199807" Max="14.7607183"/>
    <Variable VarIndex="14" Expression="image_fit_surroundings" Label="image_fit_surroundings" Title="image_fit_surroundings" Unit="" Internal="image_fit_surroundings" Type="F" Min="-0.387907207" Max="21.1970596"/>
    <Variable VarIndex="15" Expression="image_fit_stray_pe" Label="image_fit_stray_pe" Title="image_fit_stray_pe" Unit="" Internal="image_fit_stray_pe" Type="F" Min="0" Max="17510.7305"/>
    <Variable VarIndex="16" Expression="image_fit_worst_patch" Label="image_fit_worst_patch" Title="image_fit_worst_patch" Unit="" Internal="image_fit_worst_patch" Type="F" Min="0" Max="7.93725395"/>
    <Variable VarIndex="17" Expression="abs(image_fit_tilt_rad)" Label="abs(image_fit_tilt_rad)" Title="abs(image_fit_tilt_rad)" Unit="" Internal="abs_image_fit_tilt_rad_" Type="F" Min="1.11437539e-05" Max="1.14399111"/>
    <Variable VarIndex="18" Expression="image_along" Label="image_along" Title="image_along" Unit="" Internal="image_along" Type="F" Min="-1.93085313" Max="5.2102623"/>
    <Variable VarIndex="19" Expression="image_overshoot*sqrt(image_w_along)" Label="image_overshoot*sqrt(image_w_along)" Title="image_overshoot*sqrt(image_w_along)" Unit="" Internal="image_overshoot_sqrt_image_w_along_" Type="F" Min="-11.5953655" Max="10.5726538"/>
    <Variable VarIndex="20" Expression="image_miss_pull" Label="image_miss_pull" Title="image_miss_pull" Unit="" Internal="image_miss_pull" Type="F" Min="0" Max="108.535561"/>
    <Variable VarIndex="21" Expression="image_reach_m" Label="image_reach_m" Title="image_reach_m" Unit="" Internal="image_reach_m" Type="F" Min="0" Max="438.05957"/>
    <Variable VarIndex="22" Expression="image_depth" Label="image_depth" Title="image_depth" Unit="" Internal="image_depth" Type="F" Min="0" Max="1.59411728"/>
    <Variable VarIndex="23" Expression="parallax" Label="parallax" Title="parallax" Unit="" Internal="parallax" Type="F" Min="-0.00802318007" Max="0.0215713847"/>
    <Variable VarIndex="24" Expression="log_energy-image_log_size" Label="log_energy-image_log_size" Title="log_energy-image_log_size" Unit="" Internal="log_energy___image_log_size" Type="F" Min="-3.15618491" Max="-0.702478528"/>
    <Variable VarIndex="25" Expression="log_energy" Label="log_energy" Title="log_energy" Unit="" Internal="log_energy" Type="F" Min="-1.08445811" Max="1.65491831"/>
    <Variable VarIndex="26" Expression="n_images" Label="n_images" Title="n_images" Unit="" Internal="n_images" Type="F" Min="1" Max="4"/>
    <Variable VarIndex="27" Expression="image_sureness" Label="image_sureness" Title="image_sureness" Unit="" Internal="image_sureness" Type="F" Min="0.00459992886" Max="1.01471293"/>
    <Variable VarIndex="28" Expression="image_kurtosis" Label="image_kurtosis" Title="image_kurtosis" Unit="" Internal="image_kurtosis" Type="F" Min="1.00462747" Max="9.87010384"/>
    <Variable VarIndex="29" Expression="image_concentration_pixel" Label="image_concentration_pixel" Title="image_concentration_pixel" Unit="" Internal="image_concentration_pixel" Type="F" Min="0.0370550565" Max="0.619047642"/>
    <Variable VarIndex="30" Expression="image_n_islands" Label="image_n_islands" Title="image_n_islands" Unit="" Internal="image_n_islands" Type="F" Min="1" Max="13"/>
    <Variable VarIndex="31" Expression="image_concentration_cog" Label="image_concentration_cog" Title="image_concentration_cog" Unit="" Internal="image_concentration_cog" Type="F" Min="0" Max="1"/>
    <Variable VarIndex="32" Expression="image_concentration_core" Label="image_concentration_core" Title="image_concentration_core" Unit="" Internal="image_concentration_core" Type="F" Min="0" Max="0.72969377"/>
    <Variable VarIndex="33" Expression="image_n_pixels" Label="image_n_pixels" Title="image_n_pixels" Unit="" Internal="image_n_pixels" Type="F" Min="3" Max="272"/>
    <Variable VarIndex="34" Expression="image_charge_std_pe" Label="image_charge_std_pe" Title="image_charge_std_pe" Unit="" Internal="image_charge_std_pe" Type="F" Min="0.290174752" Max="607.250671"/>
    <Variable VarIndex="35" Expression="image_width_deg*image_length_deg/sq(image_log_size)" Label="image_width_deg*image_length_deg/sq(image_log_size)" Title="image_width_deg*image_length_deg/sq(image_log_size)" Unit="" Internal="image_width_deg_image_length_deg_sq_image_log_size_" Type="F" Min="0.000981143676" Max="0.0997043699"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="3" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="1" itree="0">
<Node pos="s" depth="0" IVar="17" Cut="0.0895976424" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="30" Cut="2" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="6" Cut="0.110268578" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.220143601" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0967797861" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.203931108" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="35" Cut="0.00572528271" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="22" Cut="0.00716834283" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0215679239" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.316335946" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.468322009" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="23" Cut="0.00983002875" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="23" Cut="0.00441222731" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="24" Cut="-2.47137642" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.326711267" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0948925316" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="20" Cut="2.31539774" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.209435776" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.255593359" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.421009243" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="3" Cut="4.04006147" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="11" Cut="1.75548112" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="20" Cut="1.59903693" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0129194278" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.26301834" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.328506827" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="35" Cut="0.00382970716" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.291859686" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0792430714" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
